use serde::{Deserialize, Serialize};

use crate::engine::{AnyGame, Day, Ranking, Record, Start, Status, WordRules};
use crate::formats::{Challenge, GameId, SaveSlot};

/// Where a game came from. Only the player's own games are ranked, or count as bests.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Origin {
    Own,
    /// A link with a seed; for a Daily, the archive.
    Link,
    Sample,
}

/// A game to go on with, or the last one that its slot held. No figure is read from it: what came of it is a result.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedGame {
    pub id: GameId,
    /// In storage, its log is only the part that follows the parts.
    pub record: Record,
    #[serde(rename = "chunks")]
    pub parts: u32,
    pub origin: Origin,
    pub day: Day,
    pub elapsed_ms: u64,
    pub kept_going: bool,
    /// These three repeat what a replay gives, since Stack has none until its dictionary has come.
    pub status: Status,
    pub guesses: u8,
    /// Only a Daily that ranks by score keeps it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub score: Option<i64>,
    /// What the link that began it asked the player to beat.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub challenge: Option<Challenge>,
    /// When a timed game was lost, in Unix milliseconds. An Undo pays for the time since.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub lost_at: Option<u64>,
    /// For Play from here: how many characters of the log it was given. Such a game has no result.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub forked_at: Option<usize>,
}

impl SavedGame {
    pub fn new(id: GameId, record: Record, origin: Origin, day: Day) -> Self {
        Self {
            id,
            record,
            parts: 0,
            origin,
            day,
            elapsed_ms: 0,
            kept_going: false,
            status: Status::Playing,
            guesses: 0,
            score: None,
            challenge: None,
            lost_at: None,
            forked_at: None,
        }
    }

    /// Notes how the replay of the record stands.
    pub fn note(&mut self, game: &AnyGame) {
        let mode = self.record.mode;
        self.status = game.status();
        self.guesses = game.word().map_or(0, |word| word.guesses().len() as u8);
        self.score = (mode.is_daily() && mode.ranking() == Ranking::Score).then(|| game.score());
    }

    /// Of a sliding game. Only a replay finds the jams that cost moves, so without its word list they go uncounted.
    pub fn moves(&self) -> u32 {
        let slides = self.record.log.matches(['L', 'U', 'R', 'D']).count() as u32;
        match Start::from(&self.record).word_rules() {
            Some(WordRules::V3) => self.record.replay(None).map_or(slides, |game| game.moves()),
            Some(WordRules::V1 | WordRules::V2) | None => slides,
        }
    }

    pub fn hints(&self) -> u32 {
        self.record.log.matches('H').count() as u32
    }

    pub fn is_begun(&self) -> bool {
        self.parts > 0 || !self.record.log.is_empty()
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

    pub fn slot(&self) -> SaveSlot {
        let Record { mode, seed, lang, .. } = self.record;
        match self.origin {
            _ if self.forked_at.is_some() => SaveSlot::Fork(mode),
            Origin::Own if mode.is_daily() => SaveSlot::Daily(mode, seed, lang),
            Origin::Own => SaveSlot::Own(mode, lang),
            Origin::Link | Origin::Sample => SaveSlot::Linked((&self.record).into()),
        }
    }
}
