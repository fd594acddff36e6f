//! What a database answers to a `Call`.

use serde::Deserialize;

use super::arguments::Sighting;
use super::roster::Roster;
use crate::scores::policy::figures::Figures;
use crate::scores::{Activity, Device, Limit, Player};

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
    /// The key is a linked device's, and this is its player.
    pub acts_as: Option<String>,
    #[serde(default)]
    pub unlinked: bool,
    /// The key was unlinked by its player's erasure.
    #[serde(default)]
    pub erased: bool,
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

/// What was found, with the answer to the call's `Caller`.
#[derive(Debug, Deserialize)]
pub struct WithCaller<T> {
    pub own_id: Option<String>,
    pub posted: Vec<String>,
    pub found: Option<T>,
}

#[derive(Debug, Deserialize)]
pub struct Listing {
    pub own_id: Option<String>,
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

#[derive(Debug, Deserialize)]
pub struct Identity {
    #[serde(default)]
    pub unlinked: bool,
    /// The key was unlinked by its player's erasure.
    #[serde(default)]
    pub erased: bool,
    /// `None` for a device that is not stored. The date is empty if it has yet to be seen.
    pub seen: Option<Sighting>,
    pub found: Option<KnownPlayer>,
}

#[derive(Debug, Deserialize)]
pub struct KnownPlayer {
    pub player: String,
    pub hidden: bool,
}

#[derive(Debug, Deserialize)]
pub struct Account {
    pub name: String,
    pub devices: Vec<Device>,
    pub rosters: Vec<Roster>,
    pub has_recovery_code: bool,
    pub ledger_tag: Option<String>,
}

#[derive(Debug, Deserialize)]
pub struct StoredCode {
    pub owner: Player,
    /// A recovery code has none.
    pub expires_ms: Option<i64>,
    pub used: bool,
}

#[derive(Debug, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Joined {
    Member,
    GroupFull,
    TooManyGroups,
}

#[derive(Debug, Deserialize)]
pub struct Places {
    /// For each row on those boards in that week: its player's index, its board's, its weekday, its score's id and its
    /// sort key.
    pub places: Vec<(usize, usize, usize, u64, i64)>,
}
