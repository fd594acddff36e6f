use serde::{Deserialize, Serialize};

use super::word::{Guess, Word};
use super::{AnyGame, Letter, Status};

/// A position as the command line prints it and as golden records pin it.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct StateLine {
    status: Status,
    moves: u32,
    score: i64,
    board: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    answer: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    guesses: Option<Vec<GuessLine>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    rack: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    next: Option<char>,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
struct GuessLine {
    word: String,
    marks: String,
}

impl StateLine {
    pub fn of(game: &AnyGame) -> Self {
        let word = game.word();
        let line = |guess: &Guess| GuessLine { word: Letter::spell(&guess.letters), marks: guess.symbols() };
        Self {
            status: game.status(),
            moves: game.moves(),
            score: game.score(),
            board: game.faces().iter().map(|face| face.map(|face| face.to_string()).unwrap_or_default()).collect(),
            answer: word.map(|word| Letter::spell(&word.answer())),
            guesses: word.map(|word| word.guesses().iter().map(line).collect()),
            rack: word.and_then(Word::rack).map(Letter::spell),
            next: word.and_then(Word::next_letter).map(Letter::lower),
        }
    }
}
