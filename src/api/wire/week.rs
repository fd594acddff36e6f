//! A group's week.

use serde::{Deserialize, Serialize};

use super::board::PublicPlayer;
use super::group::Membership;
use super::response::{Mend, News, Reaction};
use crate::engine::{Day, Language, Mode};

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
    /// No late result can change it.
    #[serde(rename = "final")]
    pub is_final: bool,
    /// At the end of this week, or so far.
    pub streak: u32,
    pub wall: Wall,
    pub honours: Vec<Honour>,
    /// On the caller's results of this week and the last, the latest first.
    pub news: Vec<News>,
}

impl Week {
    pub fn member(&self, player: &str) -> Option<&Member> {
        self.members.iter().find(|member| member.player == player)
    }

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

impl Member {
    pub fn results_on(&self, day: Day) -> &[MemberResult] {
        &self.days[day.weekday()].results
    }

    pub fn result(&self, mode: Mode, day: Day) -> Option<&MemberResult> {
        self.results_on(day).iter().find(|result| result.mode == mode)
    }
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
    #[serde(default, skip_serializing_if = "Language::is_english")]
    pub lang: Language,
    pub points: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub guesses: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub moves: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub score: Option<i64>,
    /// It was lost, or its pile was not cleared.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub cracked: bool,
    pub reactions: Vec<Reaction>,
    #[serde(flatten)]
    pub mend: Option<Mend>,
}

/// It is whole when it has a tile for each place.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Wall {
    pub places: usize,
    /// In the order of their firing.
    pub tiles: Vec<WallTile>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct WallTile {
    pub player: String,
    pub result: u64,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub cracked: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub mended_by: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Honour {
    pub honour: HonourKind,
    pub figure: u32,
    pub members: Vec<PublicPlayer>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum HonourKind {
    /// Its figure is the days played.
    EverPresent,
    /// The points above the member's own usual week.
    MostImproved,
    /// The places climbed since Wednesday.
    BestComeback,
    MostMends,
}

impl HonourKind {
    pub const ALL: [Self; 4] = [Self::EverPresent, Self::MostImproved, Self::BestComeback, Self::MostMends];
}
