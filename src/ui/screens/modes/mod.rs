mod card;
mod linked_games;
mod screen;

pub use screen::Modes;
