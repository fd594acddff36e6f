use serde::{Deserialize, Serialize};

use crate::engine::{AnyGame, Mode, Status};

/// What a replay gave.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Figures {
    pub won: bool,
    pub score: i64,
    pub moves: u32,
    pub guesses: Option<u32>,
    pub best_tile: Option<u32>,
    pub duration_ms: Option<u32>,
    pub words: Option<u32>,
    pub best_word: Option<String>,
    pub longest_run: Option<u32>,
    /// Its entry for the board of rarest words.
    pub rare_word: Option<String>,
    pub rarity: Option<u32>,
}

impl Figures {
    pub fn of(mode: Mode, game: &AnyGame) -> Self {
        let won = game.status() == Status::Won;
        let common = Self { won, score: game.score(), moves: game.moves(), ..Self::default() };
        match game {
            AnyGame::Word(word) => Self { guesses: Some(word.guesses().len() as u32), ..common },
            AnyGame::Merge(merge) => {
                Self { won: merge.reached_target(), best_tile: Some(merge.best_tile().value()), ..common }
            }
            AnyGame::Stack(stack) => {
                let rarest = stack.rarest_word_as_dealt().filter(|_| !mode.is_daily());
                Self {
                    words: Some(stack.words().len() as u32),
                    best_word: stack.best_word().map(|best| best.word.clone()),
                    longest_run: Some(stack.longest_run()),
                    rare_word: rarest.map(|rarest| rarest.word.clone()),
                    rarity: rarest.map(|rarest| rarest.breakdown.rarity()),
                    ..common
                }
            }
        }
    }
}
