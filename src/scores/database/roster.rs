//! A group as it is stored.

use serde::Deserialize;

use crate::engine::{Day, Mode};
use crate::scores::Player;

#[derive(Debug, Deserialize)]
pub struct Roster {
    pub id: String,
    pub name: String,
    pub named_on: Day,
    pub invite: String,
    pub modes: Vec<Mode>,
    /// The Monday of the first week whose winners have yet to be stored.
    pub open_week: Day,
    /// In the order of their joining. A hidden player keeps their place, but is not among these.
    pub members: Vec<RosterMember>,
}

#[derive(Debug, Deserialize)]
pub struct RosterMember {
    pub player: String,
    pub name: String,
    /// The Monday of the first week in which they count.
    pub first_week: Day,
}

impl RosterMember {
    pub fn to_player(&self) -> Player {
        Player { player: self.player.clone(), name: self.name.clone() }
    }
}

impl Roster {
    /// The earliest member, who at first is the one who made the group.
    pub fn host(&self) -> Option<&RosterMember> {
        self.members.first()
    }

    pub fn has(&self, player: &str) -> bool {
        self.members.iter().any(|member| member.player == player)
    }

    pub fn members_in(&self, week: Day) -> impl Iterator<Item = &RosterMember> {
        self.members.iter().filter(move |member| member.first_week <= week)
    }
}
