//! A group's week as a poster: its wall, its winner and its honours.

mod dialog;
mod picture;

pub use dialog::Poster;
