//! The guided game: ten actions on a real opening, which is a custom word's.

use crate::engine::word::{CustomWord, Word, spelling};
use crate::engine::{Action, Direction, Letter};

const ANSWER: &str = "glaze";
/// This deal opens with the first letter's merge, and is soon won by way of GLADE.
const SALT: u16 = 36_077;
const WEDNESDAY: usize = 2;

#[derive(Clone, Copy, PartialEq)]
pub enum GuideStep {
    Slide(Direction),
    Commit(char),
}

pub const STEPS: [GuideStep; 10] = [
    GuideStep::Slide(Direction::Left),
    GuideStep::Commit('g'),
    GuideStep::Slide(Direction::Down),
    GuideStep::Commit('l'),
    GuideStep::Commit('a'),
    GuideStep::Commit('d'),
    GuideStep::Slide(Direction::Left),
    GuideStep::Slide(Direction::Left),
    GuideStep::Commit('e'),
    GuideStep::Commit('z'),
];

impl GuideStep {
    pub fn action(self, word: &Word) -> Option<Action> {
        match self {
            Self::Slide(direction) => Some(Action::Slide(direction)),
            Self::Commit(letter) => word.charged_cell(Letter::from_char(letter)?).map(Action::Commit),
        }
    }
}

pub(super) fn word() -> CustomWord {
    CustomWord {
        answer: spelling(ANSWER).expect("the answer has five letters"),
        weekday: WEDNESDAY,
        is_in_dictionary: true,
        salt: SALT,
    }
}
