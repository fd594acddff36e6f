//! The Kiln log.

mod daily;
mod history;
mod panels;
mod samples;
mod screen;

pub use screen::Stats;
