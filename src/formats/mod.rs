//! What outlives a visit or travels between devices: stored values, exports, links and share texts. Pure, so that
//! every parser is tested and fuzzed natively.

mod address;
mod backup;
pub mod envelope;
mod figures;
mod game_id;
mod game_link;
mod grade;
mod key;
mod ledger;
pub mod merge;
mod merge_totals;
pub mod pack;
mod player;
mod preferences;
mod result;
mod saved_game;
mod share;
mod squares;
mod summary;
pub mod text;
pub mod tops;

pub use address::Address;
pub use backup::{BACKUP_LIMIT, Backup, BackupError};
pub use figures::{clock_time, counted, grouped, out_of};
pub use game_id::GameId;
pub use game_link::{GameLink, LinkError};
pub use grade::{Grade, against_par};
pub use key::{Group, Key};
pub use ledger::{Attempt, DailyStats, is_open};
pub use merge_totals::MergeTotals;
pub use player::{Friend, MOST_FRIENDS, Player, check_name};
pub use preferences::{Post, Receipt, Samples, Settings, Theme, UiState};
pub use result::GameResult;
pub use saved_game::{Origin, SavedGame};
pub use share::{day_text, share_text};
pub use squares::{Square, squares};
pub use summary::{Summary, title_of};
