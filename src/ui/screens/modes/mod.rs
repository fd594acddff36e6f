mod card;
mod linked_games;
mod screen;
mod today;

pub use screen::Modes;
