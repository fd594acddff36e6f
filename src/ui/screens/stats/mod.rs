//! The Kiln log.

mod panels;
mod samples;
mod screen;

pub use screen::Stats;
