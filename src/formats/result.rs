use std::cmp::Ordering;

use serde::{Deserialize, Deserializer, Serialize, de};

use super::{GameId, Origin, Performance, SavedGame, counted};
use crate::engine::stack::MOST_TILES;
use crate::engine::{AnyGame, Day, Game, Letter, Mode, Number, Ranking, Record, Status};

/// A finished game's row in the history. Stats reads only these.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GameResult {
    pub id: GameId,
    pub mode: Mode,
    #[serde(default = "first_rules", skip_serializing_if = "is_first_rules")]
    pub rules: u32,
    pub origin: Origin,
    /// For a Daily, its puzzle.
    pub day: Day,
    /// `Playing` if the game was ended early, or went on past its target.
    pub status: Status,
    pub score: i64,
    pub moves: u32,
    pub ms: u64,
    /// Word's guesses, the power of two of Merge's best tile, or Stack's words.
    #[serde(deserialize_with = "plausible_count")]
    pub count: u32,
    pub hinted: bool,
    /// Word's answer, or Stack's rarest word.
    pub word: String,
    /// The rarity score of Stack's rarest word.
    pub rarity: u32,
}

fn first_rules() -> u32 {
    1
}

fn is_first_rules(rules: &u32) -> bool {
    *rules == 1
}

/// No game has more words than a pile has tiles, and Stats draws a bar for every power up to the highest.
pub(super) fn is_plausible_count(count: u32) -> bool {
    count as usize <= MOST_TILES
}

fn plausible_count<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u32, D::Error> {
    let count = u32::deserialize(deserializer)?;
    if is_plausible_count(count) { Ok(count) } else { Err(de::Error::custom("no such count")) }
}

fn title(mode: Mode, day: Day) -> String {
    if mode.is_daily() { format!("{} {day}", mode.full_name()) } else { mode.full_name() }
}

/// `Word Daily 359`, `Merge Classic`.
pub fn title_of(record: &Record) -> String {
    title(record.mode, record.puzzle().unwrap_or(Day(0)))
}

impl GameResult {
    pub fn of(saved: &SavedGame, game: &AnyGame) -> Self {
        let (count, word, rarity) = match game {
            AnyGame::Word(word) => (word.guesses().len() as u32, Letter::spell(&word.answer()), 0),
            AnyGame::Merge(merge) => (merge.best_tile().power().into(), String::new(), 0),
            AnyGame::Stack(stack) => {
                let (word, rarity) =
                    stack.rarest_word().map(|word| (word.word.clone(), word.breakdown.rarity())).unwrap_or_default();
                (stack.moves(), word, rarity)
            }
        };
        Self {
            id: saved.id,
            mode: saved.record.mode,
            rules: saved.record.rules,
            origin: saved.origin,
            day: saved.record.puzzle().unwrap_or(saved.day),
            status: game.status(),
            score: game.score(),
            moves: game.moves(),
            ms: saved.elapsed_ms,
            count,
            hinted: game.hinted(),
            word,
            rarity,
        }
    }

    /// `None` for a word not found, or a target not reached.
    pub fn performance(&self) -> Option<Performance> {
        let won = self.status == Status::Won;
        match self.mode.ranking() {
            Ranking::Time => won.then_some(Performance::Time { ms: self.ms }),
            Ranking::Guesses => won.then_some(Performance::Solved { guesses: self.count, moves: self.moves }),
            Ranking::Moves => won.then_some(Performance::Moves(self.moves)),
            Ranking::Score => Some(Performance::Score(self.score)),
        }
    }

    /// Whether the game may stand as a best: the player's own, with no hint.
    pub fn is_fair(&self) -> bool {
        self.origin == Origin::Own && !self.hinted
    }

    /// Of two endings of one game, whether this is the better: a fair one, and then by result.
    pub fn is_better_than(&self, other: &Self) -> bool {
        self.best_first(other).is_lt()
    }

    /// Of two rows for one game, whether this is the one to keep: the better, or else the one played further. Of any
    /// two that differ, one is, so that devices agree whichever hears of the other.
    pub fn stands_over(&self, other: &Self) -> bool {
        let extent =
            |row: &Self| (row.status as u8, row.moves, row.count, row.ms, row.score, row.rarity, row.word.clone());
        self.best_first(other).then_with(|| extent(other).cmp(&extent(self))).is_lt()
    }

    fn best_first(&self, other: &Self) -> Ordering {
        other.is_fair().cmp(&self.is_fair()).then(match (self.performance(), other.performance()) {
            (Some(own), Some(other)) => own.best_first(other),
            (own, other) => other.is_some().cmp(&own.is_some()),
        })
    }

    /// How far a game in progress has got: `12 moves`, `1,024 points`.
    pub fn progress_text(&self) -> String {
        match self.mode.ranking() {
            Ranking::Guesses | Ranking::Moves => counted(self.moves, "move", "moves"),
            Ranking::Score | Ranking::Time => Performance::Score(self.score).to_string(),
        }
    }

    /// For a Merge game.
    pub fn best_tile(&self) -> Number {
        Number::from_power(self.count.min(31) as u8)
    }

    pub fn reached_target(&self) -> bool {
        self.mode.spec().game.merge().is_some_and(|setup| self.best_tile().value() >= setup.target)
    }

    pub fn performance_text(&self) -> String {
        Performance::text(self.performance(), self.mode)
    }

    /// `Word Daily 359`, `Merge Classic`.
    pub fn title(&self) -> String {
        title(self.mode, self.day)
    }
}
