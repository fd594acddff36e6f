//! Posts, boards, players and refusals.

use serde::{Deserialize, Serialize};

use super::account::OwnerAct;

/// Of a report's reason, in code points.
pub const MAX_REASON_LENGTH: usize = 200;

/// The body of `POST /api/scores`. The mode and seed stay text here, so that `verify` can name what is wrong with them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Submission {
    pub rules: Option<u32>,
    pub mode: String,
    pub seed: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub lang: Option<String>,
    pub log: String,
    pub name: Option<String>,
    pub duration_ms: Option<u64>,
}

/// One line of a board, and the answer to a post. Figures that the game does not have are left out.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Row {
    pub id: u64,
    /// `None` for a lost Daily.
    pub rank: Option<u32>,
    /// The player's public id.
    pub player: String,
    pub name: String,
    /// The day of the post in UTC, as `2026-12-25`.
    pub date: String,
    pub won: bool,
    pub score: i64,
    pub moves: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub guesses: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub best_tile: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub duration_ms: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub words: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub best_word: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub longest_run: Option<u32>,
    /// On the board of rarest words, where `score` is this word's rarity score.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub word: Option<String>,
    /// On a board: `false` if the game can no longer be replayed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub replay: Option<bool>,
}

/// The answer to `GET /api/leaderboard`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Board {
    pub total: u32,
    pub rows: Vec<Row>,
    /// The caller's own row, wherever it stands.
    pub me: Option<Row>,
    /// For Word's Daily: wins in one to six guesses, then losses.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub histogram: Vec<u32>,
    /// The earlier rules versions under which this board has rows.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub older_rules: Vec<u32>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub owner_acts: Vec<OwnerAct>,
}

/// The body of `PATCH /api/me`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rename {
    pub name: String,
}

/// The answer to `PATCH /api/me` and to `GET /api/players/{id}`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PublicPlayer {
    pub player: String,
    pub name: String,
}

/// The body of `POST /api/scores/{id}/report`, and its answer.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Report {
    #[serde(default)]
    pub reason: String,
}

/// The body of every refusal.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ErrorBody {
    pub code: String,
    pub message: String,
    /// With `unlinked_device`: the key's player was erased.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub erased: bool,
}
