//! What came of a game, and the figures that are read from many.

mod challenge;
mod collection;
mod daily_stats;
mod game_id;
mod grade;
mod merge_totals;
pub mod pack;
mod par;
mod performance;
mod result;
pub mod tops;

pub use challenge::{Challenge, with_hints};
pub use collection::{Results, with_records};
pub use daily_stats::{DailyStats, is_open};
pub use game_id::GameId;
pub use grade::{Grade, against_par};
pub use merge_totals::MergeTotals;
pub use par::Par;
pub use performance::Performance;
pub(crate) use result::MOST_COUNT;
pub use result::{GameResult, title_of};
