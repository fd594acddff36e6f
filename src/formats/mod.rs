//! What outlives a visit or travels between devices: stored values, exports, links and share texts. Pure, so that
//! every parser is tested and fuzzed natively.

mod address;
mod backup;
pub mod envelope;
mod feat;
mod ledger;
mod preferences;
mod saved_game;
mod share;
mod summary;
pub mod text;

pub use address::{Address, GameLink, LinkError};
pub use backup::{BACKUP_LIMIT, Backup, BackupError};
pub use feat::{Feat, clock_time, counted, grouped, out_of};
pub use ledger::{Attempt, DailyStats, is_open};
pub use preferences::{Friend, Habits, Player, Post, Receipt, Samples, Settings};
pub use saved_game::{GameId, Origin, SavedGame};
pub use share::share_text;
pub use summary::Summary;
