//! The guided game: nine actions on a set board, under the ordinary rules.

use crate::engine::word::{Word, spelling};
use crate::engine::{Action, Direction, Letter, Rng, WordSetup, text_board};

const ANSWER: &str = "glaze";
const DECOY: char = 't';
const BOARD: &str = "g g l l / a a t t / z z e . / e e . e";

#[derive(Clone, Copy, PartialEq)]
enum Move {
    Slide(Direction),
    Commit(char),
}

#[derive(Clone, Copy, PartialEq)]
pub struct Step {
    next: Move,
    /// What the guide says before it.
    pub text: &'static str,
}

const fn slide(direction: Direction, text: &'static str) -> Step {
    Step { next: Move::Slide(direction), text }
}

const fn commit(letter: char, text: &'static str) -> Step {
    Step { next: Move::Commit(letter), text }
}

pub const STEPS: [Step; 9] = [
    slide(
        Direction::Left,
        "Find a hidden five-letter word. First swipe left, or press the left arrow: pairs of a letter merge.",
    ),
    commit('g', "A merged tile is charged, and blue. Tap the G to start a guess."),
    commit('l', "A solid dot means that the letter is in the word. Now tap L."),
    commit('a', "Letters fill the bar in order, and cannot be taken back. Tap A."),
    commit('e', "A guess need not be a real word. Try E."),
    commit('t', "Tap T. A full bar is checked by itself."),
    slide(
        Direction::Up,
        "G, L and A are right, and stay. The round E belongs elsewhere. T was a decoy. Swipe up for another E.",
    ),
    commit('z', "Only the open slots are left to fill. Tap Z."),
    commit('e', "And E, to finish the word."),
];

impl Step {
    pub fn action(self, word: &Word) -> Option<Action> {
        match self.next {
            Move::Slide(direction) => Some(Action::Slide(direction)),
            Move::Commit(letter) => word.charged_cell(Letter::from_char(letter)?).map(Action::Commit),
        }
    }
}

pub(super) fn start() -> Word {
    let answer = spelling(ANSWER).expect("the answer has five letters");
    let decoys = Letter::from_char(DECOY).into_iter().collect();
    Word::from_position(WordSetup::STANDARD, answer, decoys, text_board::letters(BOARD), Rng::new(0, "guide"))
}
