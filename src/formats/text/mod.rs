//! Reading text, and writing figures and names into it.

mod encoding;
mod figures;
mod isolate;

pub use encoding::decode;
pub use figures::{clock_time, counted, grouped, out_of};
pub use isolate::isolated;
