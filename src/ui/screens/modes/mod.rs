mod card;
mod screen;

pub use screen::Modes;
