//! Groups, and the ways into one.

use serde::{Deserialize, Serialize};

use crate::engine::Mode;

pub const MAX_MEMBERS: usize = 50;
pub const MAX_GROUPS: usize = 10;

/// A group, as its members know it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Membership {
    pub id: String,
    pub name: String,
    pub invite: String,
    /// The host's public id.
    pub host: String,
    /// The Dailies that count.
    pub modes: Vec<Mode>,
}

/// The body of `POST /api/groups`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct NewGroup {
    pub name: String,
    pub player_name: Option<String>,
    /// `None` counts all the Dailies.
    pub modes: Option<Vec<String>>,
}

/// The body of `PATCH /api/groups/{id}`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct GroupChange {
    pub name: Option<String>,
    pub modes: Option<Vec<String>>,
}

/// The answer to `GET /api/invites/{invite}`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Invitation {
    pub name: String,
    /// The host's name.
    pub host: String,
    pub members: u32,
    /// How many of them have finished a Daily on the day that was asked for.
    pub played: u32,
    /// One of them goes by the name that was asked about.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub has_name: bool,
    pub modes: Vec<Mode>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub full: bool,
    /// For a caller who is in it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub group: Option<Membership>,
}

/// The body of `POST /api/invites/{invite}`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Joining {
    pub player_name: Option<String>,
}
