//! What one member can do with another's result.

use serde::{Deserialize, Serialize};

use crate::engine::{Day, Mode};

/// All that a reaction can be.
pub const EMOJI: [&str; 6] = ["👏", "🎉", "🔥", "😮", "😂", "💛"];

/// The body of `PUT /api/groups/{id}/results/{result}/reaction`, and its answer.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct NewReaction {
    pub emoji: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Reaction {
    pub player: String,
    pub emoji: String,
}

/// The body of `POST /api/groups/{id}/results/{result}/mend`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct NewMend {
    pub log: String,
}

/// The mend that stands on a result.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Mend {
    /// A public id.
    pub mended_by: String,
    /// That player's name.
    pub mender: String,
    /// How many of the lost game's actions it did not keep.
    pub taken_back: u32,
}

/// A reaction to one of the caller's results or, with no emoji, a mend of it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct News {
    pub result: u64,
    pub mode: Mode,
    pub day: Day,
    pub name: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub emoji: Option<String>,
    pub time_ms: i64,
}
