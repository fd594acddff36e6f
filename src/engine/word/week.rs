//! The week's shape, from version 3.

use super::custom::CustomWord;
use crate::engine::{Day, Schedule, Start, WordRules, WordSetup};

#[derive(Debug, PartialEq, Eq)]
pub struct WordDay {
    pub name: &'static str,
    /// What is new, in a line.
    pub news: &'static str,
    pub setup: WordSetup,
}

const fn day(name: &'static str, news: &'static str, rack: u8, posts: u8, guesses: u8) -> WordDay {
    WordDay { name, news, setup: WordSetup { decoys: rack - 5, posts, guesses, ..WordSetup::STANDARD } }
}

/// From Monday.
pub static WEEK: [WordDay; 7] = [
    day("Warm-up", "Seven letters, and six guesses.", 7, 0, 6),
    day("Five tries", "Seven letters, and five guesses.", 7, 0, 5),
    day("The post", "A post stands on the board. Tiles stop against it.", 7, 1, 5),
    day("Eight letters", "Eight letters in the rack, and four guesses.", 8, 0, 4),
    day("Tight spot", "Eight letters, four guesses, and a post in the way.", 8, 1, 4),
    day("Big rack", "Nine letters in the rack, and four guesses.", 9, 0, 4),
    day("Two posts", "Two posts stand on the board. You have four guesses.", 7, 2, 4),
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
