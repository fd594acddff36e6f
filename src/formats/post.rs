//! A result on its way to the leaderboard, and the answer.

use serde::{Deserialize, Serialize};

use super::GameId;
use crate::engine::Record;

/// A finished game that waits in the outbox.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Post {
    pub record: Record,
    pub duration_ms: u64,
    pub failures: u32,
    /// Unix milliseconds.
    pub due: u64,
    /// Why the last try failed.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub reason: Option<String>,
}

/// What the server said of a mode's latest post.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Receipt {
    pub game: GameId,
    pub rank: Option<u32>,
    pub refusal: Option<String>,
}
