//! Past Dailies, as a mosaic of the tiles that they fired.

mod day;
mod picture;
mod screen;

pub use screen::Archive;
