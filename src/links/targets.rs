//! What the smaller screens' addresses ask for.

use crate::engine::{Day, Language, Mode};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct ArchiveLink {
    pub mode: Mode,
    /// Any day of the month. `None` is today.
    pub day: Option<Day>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct FriendLink {
    pub id: String,
    /// This is Back or a reload, which must not add a friend who has been removed since.
    pub was_opened: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct GroupLink {
    pub id: String,
    /// Any day of it. `None` is today.
    pub week: Option<Day>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct TodayLink {
    /// The id of the group to show first.
    pub group: Option<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct InviteLink {
    pub invite: String,
    /// When it was shared. Chat apps keep a link's preview, so each day needs a link of its own.
    pub day: Option<Day>,
    /// Of its preview.
    pub lang: Language,
}

/// The lost game that a replay or a game is there to mend.
#[derive(Clone, Debug, PartialEq)]
pub struct MendLink {
    pub group: String,
    pub result: u64,
}

/// A member's Daily, to show beside the player's own.
#[derive(Clone, Debug, PartialEq)]
pub struct CompareLink {
    pub group: String,
    pub player: String,
    pub mode: Mode,
    pub day: Day,
}

/// What the player came to Your devices for.
#[derive(Clone, Debug, PartialEq)]
pub enum DevicesLink {
    AddDevice,
    Recovery,
    /// The code is filled in, and may be empty.
    UseCode(String),
}
