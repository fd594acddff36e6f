use serde::Serialize;

use super::arguments::{BoardQuery, Caller, Entry, Meter, NewDevice, NewMember, Sighting};
use crate::engine::{Day, Mode};
use crate::scores::{Leader, Player};

/// A call with `meters` is charged to them first, all or none. If one overflows, that `overflow` is the whole answer.
///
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
    /// Answers `WithCaller<StoredRecord>`.
    Record { id: i64, caller: Caller },
    /// Answers `WithCaller<Player>`, for a player who is on any board.
    Player { player: String, caller: Caller },
    /// Finds the `Player`, with the new name.
    Rename { player: String, name: String },
    /// Closes the player's claims from `first_open_day` on. A hidden player leaves their row behind, under `name`.
    /// Their keys are unlinked and marked as erased, but for the caller's if it is their first or they are hidden.
    Erase { player: String, key_hash: String, name: String, first_open_day: i32 },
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
    /// Stores the sighting, if the key is a linked device's.
    See { meters: Vec<Meter>, key_hash: String, seen: Sighting },
    /// Creates the player, unless another request has just done so.
    Enrol { meters: Vec<Meter>, key_hash: String, newcomer: Player },
    /// Answers `WithCaller<Account>`, with the newest `limit` devices.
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
    /// left with none and is not hidden, they are merged into the code's, who takes as many of their groups as fit.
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
        host: NewMember,
        id: String,
        name: String,
        named_on: Day,
        modes: Vec<Mode>,
    },
    /// Finds `Joined`, if the invite is current.
    Join(NewMember),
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
    /// Answers `WithCaller<Roster>`, for the group with either.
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
