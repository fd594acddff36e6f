mod dailies;
mod illustrations;
mod screen;
mod step;

pub use screen::HowToPlay;
