//! Merge: the Daily, Classic, Big board and Speed run.

mod controls;
mod daily_ending;
mod ending;
mod figures;
mod game;
mod ladder;
mod meter;

pub use game::MergeGame;
