use serde::{Deserialize, Deserializer, Serialize, de};

use super::{Feat, GameId, Origin, SavedGame};
use crate::engine::stack::TILES;
use crate::engine::{AnyGame, Day, Game, Kind, Letter, Mode, Status};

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
        let mode = saved.record.mode;
        let puzzle = Day::from_seed(saved.record.seed).filter(|_| mode == Mode::WordDaily);
        Self {
            id: saved.id,
            mode,
            origin: saved.origin,
            day: puzzle.unwrap_or(saved.day),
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
    pub fn feat(&self) -> Option<Feat> {
        let won = self.status == Status::Won;
        match self.mode {
            Mode::MergeSpeed => won.then_some(Feat::Time { ms: self.ms }),
            mode if mode.kind() == Kind::Word => won.then_some(Feat::Solved { guesses: self.count, moves: self.moves }),
            _ => Some(Feat::Score(self.score)),
        }
    }

    /// Whether the game may stand as a best: the player's own, with no hint.
    pub fn is_fair(&self) -> bool {
        self.origin == Origin::Own && !self.hinted
    }

    /// The value of Merge's best tile.
    pub fn best_tile(&self) -> u32 {
        1 << self.count.min(31)
    }

    pub fn reached_target(&self) -> bool {
        self.mode.kind() == Kind::Merge && self.count >= crate::engine::merge::target(self.mode).power().into()
    }

    /// `Daily 359`, `Merge Classic`.
    pub fn title(&self) -> String {
        match self.mode {
            Mode::WordDaily => format!("Daily {}", self.day),
            mode => format!("{} {}", mode.kind().name(), mode.name()),
        }
    }
}
