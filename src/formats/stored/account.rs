use serde::{Deserialize, Serialize};

use crate::engine::{Day, Mode};

/// What a device remembers of its player's other devices and groups.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct AccountState {
    /// It has made or used a code, so its ledger may leave it.
    pub syncs: bool,
    /// The tag of the last ledger that was merged.
    pub ledger: Option<String>,
    /// Of all that the device had to share then. While today's differs, the ledger may lack something.
    pub digest: u64,
    /// When it was last in step, in Unix milliseconds.
    pub synced_at: Option<u64>,
    /// The setting at that time. If it differs now, the player has changed it here.
    pub posting_was_off: bool,
    /// The key came with an export, so another device may hold it too.
    pub key_is_shared: bool,
    /// The key that is being linked to take its place. It is kept in case the answer is lost.
    pub next_key: Option<String>,
    /// The key may act as another player than the device believes.
    pub is_unsure: bool,
    /// When the server last said whether the player has made a code.
    pub checked_on: Option<Day>,
    pub groups: Vec<JoinedGroup>,
    /// By the group's id.
    pub groups_seen: Vec<(String, GroupSeen)>,
    /// Mends that were won here, and whose calls have had no answer.
    pub unsent_mends: Vec<UnsentMend>,
    /// The name and the token of a group whose making has had no answer, so that a second try makes no second one.
    pub unanswered_group: Option<(String, u64)>,
    /// The time of the last of the owner's acts that the player was told of.
    pub owner_acts_heard_ms: i64,
    pub has_recovery_code: bool,
    pub recovery_offered: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct JoinedGroup {
    pub id: String,
    pub name: String,
    /// The Dailies that count.
    pub modes: Vec<Mode>,
    #[serde(default)]
    pub invite: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct UnsentMend {
    pub group: String,
    pub result: u64,
    pub log: String,
}

/// What Today has shown of a group.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct GroupSeen {
    /// The Monday of the latest week that needs no poster of the one before.
    pub week: Option<Day>,
    /// The server's time of the latest news.
    pub news_ms: i64,
}
