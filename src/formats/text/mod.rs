//! Reading text, and writing figures and names into it.

mod calendar;
mod encoding;
mod figures;
mod isolate;
mod names;

pub use calendar::{Month, numeric_date, short_date, short_weekday, week_dates, weekday};
pub use encoding::decode;
pub use figures::{clock_time, guesses_text, moves_text, out_of, points_text, words_text};
pub use isolate::{isolated, names};
