//! A leaderboard, on its own screen or in brief on an end card.

mod board;
mod local;
mod player;
mod report;
mod result;
mod table;
mod why_absent;

pub use board::{Standings, use_standings};
pub use local::LocalResults;
pub use player::PlayerName;
pub use report::ReportDialog;
pub use result::RowResult;
