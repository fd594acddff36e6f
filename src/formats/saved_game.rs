use serde::{Deserialize, Serialize};

use super::{GameId, Key, Performance};
use crate::engine::{AnyGame, Day, Ranking, Record, Status};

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
    /// These three repeat what a replay gives, so that ten years of Dailies are counted without one.
    pub status: Status,
    pub guesses: u8,
    /// Only a Daily that ranks by score keeps it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub score: Option<i64>,
    /// Only a finished Daily that came from another device without its log has this.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub moves: Option<u32>,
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
            score: None,
            moves: None,
        }
    }

    /// Notes how the replay of the record stands.
    pub fn note(&mut self, game: &AnyGame) {
        let mode = self.record.mode;
        self.status = game.status();
        self.guesses = game.word().map_or(0, |word| word.guesses().len() as u8);
        self.score = (mode.is_daily() && mode.ranking() == Ranking::Score).then(|| game.score());
    }

    /// A finished Daily's result, with no replay. `None` for a word not found, or a target not reached.
    pub fn daily_result(&self) -> Option<Performance> {
        let won = self.status == Status::Won;
        match self.record.mode.ranking() {
            Ranking::Guesses => won.then(|| Performance::Solved { guesses: self.guesses.into(), moves: self.slides() }),
            Ranking::Moves => won.then(|| Performance::Moves(self.slides())),
            Ranking::Score => self.score.filter(|_| self.is_finished()).map(Performance::Score),
            Ranking::Time => won.then_some(Performance::Time { ms: self.elapsed_ms }),
        }
    }

    pub fn slides(&self) -> u32 {
        self.moves.unwrap_or_else(|| self.record.log.matches(['L', 'U', 'R', 'D']).count() as u32)
    }

    pub fn has_log(&self) -> bool {
        self.moves.is_none()
    }

    pub fn is_begun(&self) -> bool {
        self.chunks > 0 || !self.record.log.is_empty() || !self.has_log()
    }

    pub fn is_finished(&self) -> bool {
        self.status != Status::Playing
    }

    pub fn is_in_progress(&self) -> bool {
        self.is_begun() && self.status == Status::Playing
    }

    /// A first attempt at a current Daily: the only game that counts for a streak.
    pub fn is_daily_attempt(&self) -> bool {
        self.origin == Origin::Own && self.record.mode.is_daily()
    }

    /// The storage key of the game's place: each Daily, each mode and each linked seed has its own.
    pub fn key(&self) -> Key {
        let Record { mode, seed, .. } = self.record;
        match self.origin {
            Origin::Own if mode.is_daily() => Key::daily(mode, seed),
            Origin::Own => Key::own_game(mode),
            Origin::Link | Origin::Sample => Key::linked_game((&self.record).into()),
        }
    }
}
