//! What the API asks of a database. Each call is one transaction, and answers in JSON.
//!
//! The calls carry decisions that are already made, so neither SQL dialect knows a rule of submission.

use serde::{Deserialize, Serialize};

pub use super::order::Place;

/// Postgres takes it as JSON, in the function `wordkiln.api`.
#[derive(Clone, Debug, Serialize)]
#[serde(tag = "name", content = "arguments", rename_all = "snake_case")]
pub enum Call {
    /// Answers `true`.
    Health {},
    /// Charges the meters, all or none, and answers an `Admission`.
    Admit { meters: Vec<Meter>, key_hash: String, claim: Option<String>, log_hash: Option<String> },
    /// Answers `Saved`.
    Save(Box<Entry>),
    /// Answers a `Listing`.
    Board(BoardQuery),
    /// Answers a `StoredRecord`, or null.
    Record { id: i64, key_hash: Option<String> },
    /// Answers whether the player exists.
    Rename { key_hash: String, name: String },
    /// Answers whether the player existed.
    Erase { key_hash: String },
    /// Answers the player's name, or null.
    Hide { player: String, hidden: bool },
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
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Overflow {
    pub key: String,
    pub excess: i64,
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
}

#[derive(Debug, Deserialize)]
pub struct Attempt {
    pub mine: bool,
    pub attempt: u32,
    pub log_length: usize,
    pub log_hash: String,
}

/// What a replay gave.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Figures {
    pub won: bool,
    pub score: i64,
    pub moves: u32,
    pub guesses: Option<u32>,
    pub best_tile: Option<u32>,
    pub duration_ms: Option<u32>,
    pub words: Option<u32>,
    pub best_word: Option<String>,
    pub longest_run: Option<u32>,
    pub rare_word: Option<String>,
    pub rarity: Option<u32>,
}

/// A score to store. Its log is kept for as long as it holds its player's place on its board.
#[derive(Clone, Debug, Serialize)]
pub struct Entry {
    pub key_hash: String,
    pub newcomer: Option<Newcomer>,
    pub meter: Meter,
    /// With `attempt` it is unique, which settles a race between two posts.
    pub claim: String,
    pub attempt: u32,
    pub rules: u32,
    pub mode: &'static str,
    pub seed: String,
    /// The Daily's number, or 0.
    pub day: i32,
    pub log: String,
    pub log_hash: String,
    pub posted_at: i64,
    #[serde(flatten)]
    pub place: Place,
    #[serde(flatten)]
    pub figures: Figures,
}

/// The player to create, unless another post has just done so; only then is the meter charged.
#[derive(Clone, Debug, Serialize)]
pub struct Newcomer {
    pub player: String,
    pub name: String,
    pub meter: Meter,
}

/// With neither field, another request has changed the claim or the player, and nothing was stored.
#[derive(Debug, Deserialize)]
pub struct Saved {
    pub overflow: Option<Overflow>,
    pub row: Option<Ranked>,
}

#[derive(Clone, Debug, Serialize)]
pub struct BoardQuery {
    pub board: &'static str,
    pub day: i32,
    pub key_hash: Option<String>,
    /// Public ids. With them, the board is theirs alone.
    pub players: Option<Vec<String>>,
    pub limit: u32,
    /// Asks for the number of rows in each span of this many sort keys.
    pub histogram_span: Option<i64>,
}

#[derive(Debug, Deserialize)]
pub struct Listing {
    pub total: u32,
    pub rows: Vec<Ranked>,
    pub me: Option<Ranked>,
    /// Pairs of a span's number and its count.
    pub histogram: Vec<(u32, u32)>,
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
    #[serde(flatten)]
    pub figures: Figures,
}

#[derive(Debug, Deserialize)]
pub struct StoredRecord {
    pub rules: u32,
    pub mode: String,
    pub seed: String,
    pub day: i32,
    pub log: Option<String>,
    /// Whether the caller has a row on the same board.
    pub caller_posted: bool,
}
