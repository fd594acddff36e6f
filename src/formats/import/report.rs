use serde::{Deserialize, Serialize};

use crate::engine::Mode;
use crate::formats::{GameResult, SavedGame};

/// Two games in progress that want one slot.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Conflict {
    pub ours: SavedGame,
    pub theirs: SavedGame,
}

/// Our attempt at a Daily, and the one that stands in its place.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Replacement {
    pub ours: GameResult,
    pub theirs: GameResult,
}

/// What an import adds, replaces and leaves to the player. It is the same whatever they choose.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct ImportReport {
    pub dailies: u32,
    pub finished_games: u32,
    /// Results that we had only in brief, from the ledger, and that come with their records.
    pub replays: u32,
    /// New ones, and ours played further.
    pub games_in_progress: u32,
    pub friends: u32,
    /// Friends that the list has no room for.
    pub friends_left_out: u32,
    /// We had none.
    pub adds_settings: bool,

    pub replaced_dailies: Vec<Replacement>,
    /// Each Daily whose streak falls, with the streak before and after.
    pub falling_streaks: Vec<(Mode, u32, u32)>,
    /// Our results that a better ending of the same game replaces.
    pub improved_games: u32,
    /// Our games in progress that the other side has since ended.
    pub ended_games: u32,

    pub conflicts: Vec<Conflict>,
    pub settings_differ: bool,
    /// The name that the other side has for our own player, if it is the newer.
    pub newer_name: Option<String>,
    /// The other side's name, if it is another player.
    pub other_player: Option<String>,
}

impl ImportReport {
    /// Whether there is nothing to do, and nothing to ask.
    pub fn is_empty(&self) -> bool {
        *self == Self { friends_left_out: self.friends_left_out, ..Self::default() }
    }
}
