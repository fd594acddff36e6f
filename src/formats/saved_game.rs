use serde::{Deserialize, Serialize};

use super::{GameId, Key};
use crate::engine::{Day, Record, Status};

/// Where a game came from. Only the player's own games are ranked, or count as bests.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Origin {
    Own,
    /// A link with a seed; for a Daily, the archive.
    Link,
    Sample,
}

/// A game in progress, or the last one that its place held. It is a record, never a board.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedGame {
    pub id: GameId,
    /// In storage, its log is only the part that follows the chunks.
    pub record: Record,
    pub chunks: u32,
    pub origin: Origin,
    pub day: Day,
    pub elapsed_ms: u64,
    pub kept_going: bool,
    /// These two repeat what a replay gives, so that ten years of Dailies are counted without one.
    pub status: Status,
    pub guesses: u8,
}

impl SavedGame {
    pub fn new(id: GameId, record: Record, origin: Origin, day: Day) -> Self {
        Self {
            id,
            record,
            chunks: 0,
            origin,
            day,
            elapsed_ms: 0,
            kept_going: false,
            status: Status::Playing,
            guesses: 0,
        }
    }

    pub fn is_begun(&self) -> bool {
        self.chunks > 0 || !self.record.log.is_empty()
    }

    pub fn is_finished(&self) -> bool {
        self.status != Status::Playing
    }

    pub fn is_in_progress(&self) -> bool {
        self.is_begun() && self.status == Status::Playing
    }

    /// A first attempt at a current Daily: the only game that the ledger holds.
    pub fn is_daily_attempt(&self) -> bool {
        self.origin == Origin::Own && self.record.mode.is_daily()
    }

    /// The storage key of the game's place: each Daily, each mode and each linked seed has its own.
    pub fn key(&self) -> Key {
        let Record { mode, seed, .. } = self.record;
        match self.origin {
            Origin::Own if mode.is_daily() => Key::daily(mode, seed),
            Origin::Own => Key::own_game(mode),
            Origin::Link | Origin::Sample => Key::linked_game(mode, seed),
        }
    }
}
