//! A record, played on the same boards as a game, beside what the bots make of it.

mod controls;
mod moments;
mod playback;
mod remarks;
mod review;
mod screen;
mod verdict;

pub use screen::Replay;
