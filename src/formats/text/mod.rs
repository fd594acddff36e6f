//! Reading text, and writing figures and names into it.

mod calendar;
mod encoding;
mod figures;
mod isolate;

pub use calendar::{Month, short_date, short_weekday, week_dates, weekday};
pub use encoding::decode;
pub use figures::{clock_time, counted, out_of};
pub use isolate::{isolated, names};
