//! A leaderboard, on its own screen or in brief on an end card.

mod board;
mod local;
mod table;

pub use board::Standings;
pub use local::LocalResults;
