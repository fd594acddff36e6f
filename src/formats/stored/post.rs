//! A result on its way to the leaderboard, and the answer.

use serde::{Deserialize, Serialize};

use crate::engine::Record;
use crate::formats::GameId;

/// A finished game that waits in the outbox.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Post {
    pub record: Record,
    pub duration_ms: u64,
    pub failures: u32,
    /// Unix milliseconds.
    pub due: u64,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub reason: Option<Delay>,
    /// The server may have it already: its answer was lost, or an export took a copy.
    #[serde(default)]
    pub may_be_posted: bool,
}

/// Why a call failed that is worth making again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Delay {
    NoServer,
    /// Something on the way answers in the site's place, as a network's sign-in page does.
    Offline,
    Busy,
    DailyLimit,
    Unavailable,
    /// The server does not know the game's mode or rules yet.
    OldServer,
    /// The Daily's day has not come.
    Early,
    /// The server has lost this linked device's player.
    UnknownPlayer,
    #[serde(other)]
    NoAnswer,
}

/// What the server said of a mode's latest post.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Receipt {
    pub game: GameId,
    pub rank: Option<u32>,
    /// The API's code, or `removed` once the site's owner has done that.
    pub refusal: Option<String>,
    /// The game's, as a decimal string.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub seed: Option<String>,
}
