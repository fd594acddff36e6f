//! What the API asks of a database. Each call is one transaction, and answers with a JSON object.
//!
//! The calls carry decisions that are already made, so neither SQL dialect knows a rule of submission. A call `x` is
//! the function `api_x` of schema.sql, and the file `x.sql` in src/server/sqlite/calls.
//!
//! A call with `meters` is charged to them first, all or none. If one overflows, that `overflow` is the whole answer.

use serde::{Deserialize, Serialize};

use super::figures::Figures;
use super::order::Place;
use super::roster::Roster;
use super::{Activity, BoardId, Device, Leader, Limit, Period, Player};
use crate::engine::{Day, Mode};

/// What `wordkiln.schema_version()` answers once `POSTGRES_SCHEMA` has run.
pub const SCHEMA_VERSION: i32 = 3;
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
    /// Answers an `Admission`. If the key does not act as `player`, it charges nothing, and says only that.
    Admit { meters: Vec<Meter>, key_hash: String, player: String, claim: Option<String>, log_hash: Option<String> },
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
    /// nor first on a board, nor a hidden player's, nor a member's Daily from the week before their group's
    /// `open_week` on. Answers `Pruned`.
    Prune { before: i64, batch: u32, from_start: bool },

    /// Answers an `Identity`.
    Identify { key_hash: String },
    /// Creates the player, unless another request has just done so.
    Enrol { meters: Vec<Meter>, key_hash: String, newcomer: Player },
    /// Answers `Seen<Account>`, with the newest `limit` devices.
    Account { player: String, caller: Caller, limit: u32 },
    /// Stores a code, and the device if it is new. A code with no expiry replaces the player's last such code.
    AddCode {
        meters: Vec<Meter>,
        player: String,
        device: NewDevice,
        code_hash: String,
        expires_ms: Option<i64>,
        forget_before_ms: i64,
    },
    /// Finds a `StoredCode`.
    FindCode { code_hash: String },
    /// Gives the device to the code's player, and uses up a code that has an expiry. If the device's former player is
    /// left with none, their places in groups go with it, as far as there is room.
    /// Finds `true` unless the code is used.
    Link { meters: Vec<Meter>, code_hash: String, device: NewDevice, most_groups: usize },
    /// Also deletes the player's unused codes that have an expiry. Finds `true` if the device was theirs.
    Unlink { meters: Vec<Meter>, player: String, device: String },
    /// Finds its text.
    Ledger { player: String },
    /// Finds `true`, unless the stored ledger has another tag than `former_tag`.
    SaveLedger { meters: Vec<Meter>, player: String, ledger: String, tag: String, former_tag: String },

    /// Finds `Joined`, and makes no group if that is a refusal.
    AddGroup {
        #[serde(flatten)]
        seat: Seat,
        id: String,
        name: String,
        named_on: Day,
        modes: Vec<Mode>,
    },
    /// Finds `Joined`, if the invite is current.
    Join(Seat),
    /// Finds `true` if the player was a member, and then sets any new invite. A group goes with its last member.
    Leave { meters: Vec<Meter>, id: String, player: String, invite: Option<String> },
    /// Sets what is given.
    ChangeGroup {
        meters: Vec<Meter>,
        id: String,
        name: Option<String>,
        named_on: Option<Day>,
        modes: Option<Vec<Mode>>,
        invite: Option<String>,
    },
    /// Answers `Seen<Roster>`, for the group with either.
    Roster { caller: Caller, id: Option<String>, invite: Option<String> },
    /// Finds the `Roster` of any group whose `open_week` is `before` this one.
    Unsettled { before: Day },
    /// Answers `Places`.
    Places { players: Vec<String>, boards: Vec<String>, week: Day },
    /// Stores the winners and moves on, if this is still the group's `open_week`.
    Settle { id: String, week: Day, winners: Vec<Leader> },
    /// Finds each `Leader` who was stored for the week, and is not hidden.
    Winners { id: String, week: Day },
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
    /// The key is a linked device's, and this is its player.
    pub acts_as: Option<String>,
    #[serde(default)]
    pub unlinked: bool,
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

/// Who is reading. The answer's `own_id` is their player's, and its `posted` lists those of `dailies` that make a claim
/// with that id after them.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Caller {
    pub key_hash: Option<String>,
    pub dailies: Vec<String>,
}

#[derive(Debug, Deserialize)]
pub struct Seen<T> {
    pub own_id: Option<String>,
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

#[derive(Clone, Debug, Serialize)]
pub struct NewDevice {
    pub key_hash: String,
    pub id: String,
    pub date: String,
}

#[derive(Debug, Deserialize)]
pub struct StoredCode {
    pub owner: Player,
    /// A recovery code has none.
    pub expires_ms: Option<i64>,
    pub used: bool,
}

/// A player's place in the group with this invite.
#[derive(Clone, Debug, Serialize)]
pub struct Seat {
    pub meters: Vec<Meter>,
    pub player: String,
    pub invite: String,
    pub first_week: Day,
    pub most_members: usize,
    pub most_groups: usize,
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
