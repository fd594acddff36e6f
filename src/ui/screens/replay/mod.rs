//! A record, played on the same boards as a game, beside what the bots make of it.

mod controls;
mod remarks;
mod review;
mod screen;
mod verdict;
mod viewer;

pub use screen::Replay;
