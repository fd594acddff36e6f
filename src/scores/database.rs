//! What the API asks of a database. Each call is one transaction, and answers with a JSON object.
//!
//! The calls carry decisions that are already made, so neither SQL dialect knows a rule of submission. A call `x` is
//! the function `api_x` of schema.sql, and the file `x.sql` in src/server/sqlite/calls.
//!
//! A call with `meters` is charged to them first, all or none. If one overflows, that `overflow` is the whole answer.

use serde::{Deserialize, Serialize};

use super::figures::Figures;
use super::order::Place;
use super::{Activity, BoardId, Limit, Period, Player};

/// What `wordkiln.schema_version()` answers once `POSTGRES_SCHEMA` has run.
pub const SCHEMA_VERSION: i32 = 2;
pub const POSTGRES_SCHEMA: &str = include_str!("../../schema.sql");

/// Where a call "finds" something, it answers `{found}`, which is null or absent if there is none.
#[derive(Clone, Debug, Serialize)]
#[serde(tag = "name", content = "arguments", rename_all = "snake_case")]
pub enum Call {
    /// Reads a row.
    Health {},
    /// Writes a row.
    Probe { now_ms: i64 },
    /// Does nothing more.
    Charge { meters: Vec<Meter> },
    /// Answers an `Admission`.
    Admit { meters: Vec<Meter>, key_hash: String, claim: Option<String>, log_hash: Option<String> },
    /// Finds the new row, as a `Ranked`, unless another request has changed the claim or the player.
    Save(Box<Entry>),
    /// Answers a `Listing`.
    Board(BoardQuery),
    /// Answers `Seen<StoredRecord>`.
    Record { id: i64, caller: Caller },
    /// Answers `Seen<Player>`, for a player who is on any board.
    Player { player: String, caller: Caller },
    /// Finds the `Player`, with the new name.
    Rename { player: String, name: String },
    /// Closes the player's claims from `first_open_day` on. A hidden player leaves their row behind, under `name`.
    Erase { player: String, name: String, first_open_day: i32 },
    /// Finds whether the report is the first by this reporter on this score.
    Report { meters: Vec<Meter>, id: i64, reporter: String, reason: String },
    /// Answers a `Survey`, with each of its lists cut at `limit`. The two others are Unix times.
    Survey { activity_since: i64, copies_since: i64, limit: u32 },
    /// Finds the `Player`.
    Hide { player: String, hidden: bool },
    /// Deletes every score of this score's claim, and closes the claim. Finds their `Player`.
    Remove { id: i64 },
    /// Takes a score out of the owner's queue until its next report. Finds its `Player`.
    Dismiss { id: i64 },
    /// Forgets the closed claims on Dailies before `first_open_day`.
    Expire { first_open_day: i32 },
    /// Goes through the next `batch` scores, and deletes those posted `before` a Unix time that are neither a best,
    /// nor first on a board, nor a hidden player's. Answers `Pruned`.
    Prune { before: i64, batch: u32, from_start: bool },
}

/// What a rules version adds to the stored name of a board or a claim. Version 1 has the names that it always had.
pub fn edition(rules: u32) -> String {
    if rules == 1 { String::new() } else { format!("/{rules}") }
}

/// A board's stored name, as the view `entries` also puts it together.
pub fn board_key(board: BoardId, rules: u32, period: Period) -> String {
    format!("{}{}{}", board.id(), edition(rules), if period == Period::Week { "/week" } else { "" })
}

/// A leaky bucket: a charge adds `cost`, each millisecond takes `leak` away, and the level may not pass `capacity`.
#[derive(Clone, Debug, Serialize)]
pub struct Meter {
    pub key: String,
    pub cost: i64,
    pub capacity: i64,
    pub leak: i64,
    pub now_ms: i64,
    /// From then on the row may be deleted.
    pub expires_ms: i64,
}

/// The meter that a charge would have overfilled.
#[derive(Clone, Debug, Deserialize)]
pub struct Overflow {
    pub key: String,
    pub excess: i64,
}

#[derive(Debug, Deserialize)]
pub struct Found<T> {
    pub overflow: Option<Overflow>,
    pub found: Option<T>,
}

#[derive(Debug, Deserialize)]
pub struct Admission {
    pub overflow: Option<Overflow>,
    /// `None` for a key that has no player.
    pub hidden: Option<bool>,
    /// The caller's own score with this claim and this log.
    pub same: Option<Ranked>,
    /// The newest score with this claim, whoever posted it.
    pub latest: Option<Attempt>,
    /// The claim had a score, which was erased or removed.
    #[serde(default)]
    pub closed: bool,
}

#[derive(Debug, Deserialize)]
pub struct Attempt {
    pub mine: bool,
    pub attempt: u32,
    pub log_length: usize,
    pub log_hash: String,
}

/// A score to store. Its log is kept for as long as it holds its player's place on a board of its mode.
#[derive(Clone, Debug, Serialize)]
pub struct Entry {
    pub meters: Vec<Meter>,
    pub key_hash: String,
    /// The player to create, unless another post has just done so.
    pub newcomer: Option<Player>,
    /// With `attempt` it is unique, which settles a race between two posts.
    pub claim: String,
    pub attempt: u32,
    pub rules: u32,
    pub edition: String,
    pub mode: &'static str,
    pub seed: String,
    /// The Daily's number, or 0.
    pub day: i32,
    /// The week whose boards it enters.
    pub week: Option<i32>,
    /// Its rare word stands only among this many of its player's.
    pub most_words: Option<u32>,
    pub at_limit: Option<Limit>,
    pub log: String,
    pub log_hash: String,
    pub posted_at: i64,
    #[serde(flatten)]
    pub place: Place,
    #[serde(flatten)]
    pub figures: Figures,
}

/// Who is reading. The answer's `posted` lists those of `dailies` that make a claim with the caller's id after them.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Caller {
    pub key_hash: Option<String>,
    pub dailies: Vec<String>,
}

#[derive(Debug, Deserialize)]
pub struct Seen<T> {
    pub posted: Vec<String>,
    pub found: Option<T>,
}

#[derive(Clone, Debug, Serialize)]
pub struct BoardQuery {
    pub caller: Caller,
    pub board: String,
    /// A Daily's number, a week's, or 0.
    pub day: i32,
    /// Public ids. With them, the board is theirs alone.
    pub players: Option<Vec<String>>,
    pub limit: u32,
    /// Asks for the number of rows in each span of this many sort keys.
    pub histogram_span: Option<i64>,
    /// The answer's `occupied` lists those of these boards that have a row on the same day.
    pub other_boards: Vec<String>,
}

#[derive(Debug, Deserialize)]
pub struct Listing {
    pub posted: Vec<String>,
    pub total: u32,
    pub rows: Vec<Ranked>,
    pub me: Option<Ranked>,
    /// Pairs of a span's number and its count.
    pub histogram: Vec<(u32, u32)>,
    pub occupied: Vec<String>,
}

#[derive(Debug, Deserialize)]
pub struct Ranked {
    pub rank: u32,
    pub result: StoredResult,
}

#[derive(Debug, Deserialize)]
pub struct StoredResult {
    pub id: u64,
    pub player: String,
    pub name: String,
    pub date: String,
    pub has_log: bool,
    #[serde(flatten)]
    pub figures: Figures,
}

#[derive(Debug, Deserialize)]
pub struct StoredRecord {
    pub rules: u32,
    pub mode: String,
    pub seed: String,
    pub log: Option<String>,
    /// Whether its player is.
    pub hidden: bool,
}

#[derive(Debug, Deserialize)]
pub struct Survey {
    pub database_bytes: u64,
    /// The days that had a post.
    pub activity: Vec<Activity>,
    /// The most reported first, then those at a limit, then the newest.
    pub queue: Vec<StoredCase>,
    pub hidden: Vec<Player>,
}

#[derive(Debug, Deserialize)]
pub struct StoredCase {
    pub ranked: Ranked,
    pub rules: u32,
    pub mode: String,
    pub day: i32,
    pub report_count: u32,
    /// Up to five of the reports' reasons.
    pub reasons: Vec<String>,
    pub same_as: Option<u64>,
    pub at_limit: Option<Limit>,
}

#[derive(Debug, Deserialize)]
pub struct Pruned {
    pub deleted: u64,
    /// Whether it stopped short of the scores that are too new. If not, the next call starts from the oldest.
    pub more: bool,
}
