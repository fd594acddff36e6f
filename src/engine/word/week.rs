//! The week's shape, from version 3.

use super::custom::CustomWord;
use crate::engine::{Day, Schedule, Start, WordRules, WordSetup};

#[derive(Debug, PartialEq, Eq)]
pub struct WordDay {
    /// From 0 for Monday.
    pub weekday: usize,
    pub setup: WordSetup,
}

const fn day(weekday: usize, rack: u8, posts: u8, guesses: u8) -> WordDay {
    WordDay { weekday, setup: WordSetup { decoys: rack - 5, posts, guesses, ..WordSetup::STANDARD } }
}

/// The weekday, the letters in the rack, the posts and the guesses.
pub static WEEK: [WordDay; 7] = [
    day(0, 7, 0, 6),
    day(1, 7, 0, 5),
    day(2, 7, 1, 5),
    day(3, 8, 0, 4),
    day(4, 8, 1, 4),
    day(5, 9, 0, 4),
    day(6, 7, 2, 4),
];

impl Start {
    /// The day whose setup a Word game has, if it follows the week.
    pub fn word_day(self) -> Option<&'static WordDay> {
        match (self.word_rules()?, self.mode.spec().schedule) {
            (WordRules::V1 | WordRules::V2, _) | (WordRules::V3, Schedule::Anytime) => None,
            (WordRules::V3, Schedule::Daily) => Some(&WEEK[Day((self.seed % 7) as i32).weekday()]),
            (WordRules::V3, Schedule::Custom) => Some(&WEEK[CustomWord::in_seed(self.seed).weekday]),
        }
    }

    /// `None` for another game.
    pub fn word_setup(self) -> Option<WordSetup> {
        self.word_day().map(|day| day.setup).or(self.mode.spec().game.word())
    }
}
