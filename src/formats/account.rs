use serde::{Deserialize, Serialize};

use crate::engine::Mode;

/// What a device remembers of its player's other devices and groups.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct AccountState {
    /// It has made or used a code, so its ledger may leave it.
    pub syncs: bool,
    /// Counts the results since then. While `results_sent` differs, the server lacks some.
    pub results: u32,
    pub results_sent: u32,
    /// The tag of the last ledger that was merged.
    pub ledger: Option<String>,
    pub groups: Vec<JoinedGroup>,
    pub recovery_offered: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct JoinedGroup {
    pub id: String,
    pub name: String,
    /// The Dailies that count.
    pub modes: Vec<Mode>,
}
