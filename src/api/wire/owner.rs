//! What the site's owner is shown.

use serde::{Deserialize, Serialize};

use super::board::{PublicPlayer, Row};
use crate::engine::{Day, Mode};

/// The answer to `GET /api/owner`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Overview {
    pub database_bytes: u64,
    /// Oldest first, up to today in UTC.
    pub days: Vec<Activity>,
    pub queue: Vec<Case>,
    /// Those whose names have been reported.
    #[serde(default)]
    pub groups: Vec<GroupCase>,
    pub hidden: Vec<PublicPlayer>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Activity {
    pub date: String,
    pub players: u32,
    pub games: u32,
}

/// A result that the owner should look at, and why.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Case {
    pub row: Row,
    pub mode: Mode,
    pub rules: u32,
    pub day: Option<Day>,
    pub reports: u32,
    /// What the first few reports that gave a reason said.
    pub reasons: Vec<String>,
    /// The id of an earlier result on this Daily with the same log.
    pub same_as: Option<u64>,
    pub at_limit: Option<Limit>,
}

impl Case {
    /// Each cause of its being in the queue, as a sentence.
    pub fn causes(&self) -> Vec<String> {
        let reported = match self.reports {
            0 => None,
            1 => Some("Reported by one player.".to_owned()),
            count => Some(format!("Reported by {count} players.")),
        };
        let copied = self.same_as.map(|id| format!("The same moves as result {id}, which was posted earlier."));
        let at_limit = self.at_limit.map(|limit| match limit {
            Limit::Pace => "Played at over ten moves a second.".to_owned(),
            Limit::Moves => "Won in about as few moves as there can be.".to_owned(),
            Limit::Length => "Nearly as long as a ranked game may be.".to_owned(),
        });
        [reported, copied, at_limit].into_iter().flatten().collect()
    }
}

/// A way in which a result is only just possible.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Limit {
    Pace,
    Moves,
    Length,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GroupCase {
    pub id: String,
    pub name: String,
    pub reports: u32,
    pub reasons: Vec<String>,
}

/// The answer to the owner's calls on a group.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct NamedGroup {
    pub id: String,
    pub name: String,
}

/// The answer to `GET /api/owner/search`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Matches {
    pub players: Vec<FoundPlayer>,
    pub groups: Vec<FoundGroup>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FoundPlayer {
    pub player: String,
    pub name: String,
    pub hidden: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FoundGroup {
    pub id: String,
    pub name: String,
    pub members: u32,
}
