mod illustrations;
mod screen;

pub use screen::HowToPlay;
