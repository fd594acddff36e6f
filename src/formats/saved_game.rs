use serde::{Deserialize, Serialize};

use super::{GameId, Key};
use crate::engine::{Day, Record, Refusal, Status};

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

    /// Whether an import should put this game in the place that `local` holds. Both logs must be whole.
    pub fn supersedes(&self, local: &Self) -> bool {
        let is_preferred = if self.is_daily_attempt() && self.status != Status::Playing {
            // The earlier attempt stands, but a stray move on another device does not cost a result.
            local.status == Status::Playing || self.id < local.id
        } else if self.id == local.id {
            self.record.log.len() > local.record.log.len()
                && self.record.log.starts_with(&local.record.log)
                && (local.status == Status::Playing || !self.is_daily_attempt())
        } else {
            // A finished game lives on in the history, and one not begun is no loss.
            self.is_in_progress() && !local.is_in_progress() && !self.is_daily_attempt()
        };
        // Stack cannot be checked here, because its dictionary may not be loaded.
        is_preferred && matches!(self.record.replay(None), Ok(_) | Err(Refusal::NoDictionary))
    }
}
