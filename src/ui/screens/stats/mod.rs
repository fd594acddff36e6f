//! The player's own figures and history.

mod daily;
mod history;
mod panels;
mod samples;
mod screen;

pub use screen::Stats;
