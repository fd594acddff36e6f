//! What outlives a visit or travels between devices. Pure, so that every parser is tested and fuzzed natively.

pub mod import;
mod results;
mod stored;
mod text;
mod transfer;

pub(crate) use results::MOST_COUNT;
pub use results::{
    Challenge, DailyStats, GameId, GameResult, Grade, MergeTotals, Par, Performance, Results, against_par, is_open,
    pack, title_of, tops, with_hints, with_records,
};
pub use stored::{
    AccountState, Block, Delay, Edition, Friend, GroupSeen, JoinedGroup, MOST_FRIENDS, NAME_LIMIT, NameError, Origin,
    Player, Post, Prefix, Receipt, Samples, SaveSlot, SavedGame, Settings, StorageKey, Theme, UiState, UnsentMend,
    check_name, envelope, released,
};
pub use text::{
    Month, clock_time, decode, guesses_text, isolated, moves_text, names, numeric_date, out_of, points_text,
    short_date, short_weekday, week_dates, weekday, words_text,
};
pub use transfer::{BACKUP_LIMIT, Backup, BackupError, Ledger, LedgerError};
