use serde::{Deserialize, Deserializer, Serialize, de};

use super::{GameId, GameResult, Origin, SavedGame};
use crate::engine::stack::TILES;
use crate::engine::{AnyGame, Day, Game, Letter, Mode, Number, Ranking, Status};

/// A finished game's row in the history. Stats reads only these.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Summary {
    pub id: GameId,
    pub mode: Mode,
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

/// No game has more words than a pile has tiles, and Stats draws a bar for every power up to the highest.
fn plausible_count<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u32, D::Error> {
    match u32::deserialize(deserializer)? {
        count if count as usize <= TILES => Ok(count),
        _ => Err(de::Error::custom("no such count")),
    }
}

impl Summary {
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

    /// `None` for a word not found, or a Speed run not cleared.
    pub fn result(&self) -> Option<GameResult> {
        let won = self.status == Status::Won;
        match self.mode.ranking() {
            Ranking::Time => won.then_some(GameResult::Time { ms: self.ms }),
            Ranking::Guesses => won.then_some(GameResult::Solved { guesses: self.count, moves: self.moves }),
            Ranking::Score => Some(GameResult::Score(self.score)),
        }
    }

    /// Whether the game may stand as a best: the player's own, with no hint.
    pub fn is_fair(&self) -> bool {
        self.origin == Origin::Own && !self.hinted
    }

    /// For a Merge game.
    pub fn best_tile(&self) -> Number {
        Number::from_power(self.count.min(31) as u8)
    }

    pub fn reached_target(&self) -> bool {
        self.mode.spec().game.merge().is_some_and(|setup| self.best_tile().value() >= setup.target)
    }

    /// `3 guesses · 41 moves`, `Not solved`, `1,024 points`.
    pub fn result_text(&self) -> String {
        match (self.result(), self.mode.ranking()) {
            (Some(result), _) => result.to_string(),
            (None, Ranking::Guesses) => "Not solved".to_owned(),
            (None, Ranking::Score | Ranking::Time) => "Not cleared".to_owned(),
        }
    }

    /// `Daily 359`, `Merge Classic`.
    pub fn title(&self) -> String {
        if self.mode.is_daily() { format!("{} {}", self.mode.name(), self.day) } else { self.mode.full_name() }
    }
}
