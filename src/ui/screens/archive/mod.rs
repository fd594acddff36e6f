//! Past Dailies, as a mosaic of the tiles that they fired.

mod day;
mod month;
mod picture;
mod screen;

pub use month::Month;
pub use screen::Archive;
