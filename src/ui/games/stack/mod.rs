//! Stack: the Daily, Easy, Normal and Hard.

mod controls;
mod ending;
mod game;
mod lamp;
mod lists;
mod particles;
mod picked_word;
mod picks;
mod pile;
mod word_note;

pub use game::StackGame;
