//! Groups and their weeks.

use serde::{Deserialize, Serialize};

use crate::engine::{Day, Mode};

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

/// The answer to `GET /api/groups/{id}`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Week {
    #[serde(flatten)]
    pub group: Membership,
    /// The puzzle of its Monday.
    pub week: Day,
    /// The Dailies that count in this week, if they are not the group's present ones.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub counted: Option<Vec<Mode>>,
    /// Best first.
    pub members: Vec<Member>,
    #[serde(flatten)]
    pub lead: Lead,
    /// `None` if the group is younger.
    pub last_week: Option<Lead>,
}

impl Week {
    pub fn modes(&self) -> &[Mode] {
        self.counted.as_ref().unwrap_or(&self.group.modes)
    }
}

/// Who has the most points, if anyone has any. Those who are level share the place.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Lead {
    /// Whether the week's last board has closed. Until then it has `leaders`, and from then on `winners`.
    pub closed: bool,
    pub leaders: Vec<Leader>,
    pub winners: Vec<Leader>,
}

impl Lead {
    pub fn first(&self) -> &[Leader] {
        if self.closed { &self.winners } else { &self.leaders }
    }

    pub fn crowns(&self, player: &str) -> bool {
        self.first().iter().any(|leader| leader.player == player)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Leader {
    pub player: String,
    pub name: String,
    pub points: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Member {
    pub player: String,
    pub name: String,
    pub rank: u32,
    pub points: u32,
    /// From Monday to Sunday.
    pub days: [MemberDay; 7],
    /// They are no longer in the group.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub has_left: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct MemberDay {
    pub points: u32,
    /// Whether it is one of the member's best five.
    pub counts: bool,
    pub results: Vec<MemberResult>,
}

/// It has the figures by which its Daily ranks, and so no letters. A loss in Word or Merge has none.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MemberResult {
    pub id: u64,
    pub mode: Mode,
    pub points: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub guesses: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub moves: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub score: Option<i64>,
}
