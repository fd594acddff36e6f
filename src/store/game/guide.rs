//! The guided game: eight actions on a set board, under the ordinary rules.

use crate::engine::word::{Supply, Word, spelling};
use crate::engine::{Action, Direction, Letter, Mode, Start, WordSetup, text_board};

const ANSWER: &str = "glaze";
const DECOYS: &str = "dt";
const BOARD: &str = "g g l l / a a . z / d . . z / d e . e";

#[derive(Clone, Copy, PartialEq)]
enum GuideAction {
    Slide(Direction),
    Commit(char),
}

#[derive(Clone, Copy, PartialEq)]
pub struct GuideStep {
    next: GuideAction,
    text: &'static str,
}

const fn slide(direction: Direction, text: &'static str) -> GuideStep {
    GuideStep { next: GuideAction::Slide(direction), text }
}

const fn commit(letter: char, text: &'static str) -> GuideStep {
    GuideStep { next: GuideAction::Commit(letter), text }
}

pub const STEPS: [GuideStep; 8] = [
    slide(
        Direction::Left,
        "Five letters of the rack make a hidden word. Can you see GLADE? To spell it, swipe left: pairs merge.",
    ),
    commit('g', "A merged tile is charged, and blue. Spell in order: tap the G."),
    commit('l', "A solid dot means that the letter is in the word. Now tap L."),
    commit('a', "Letters cannot be taken back. Tap A."),
    slide(Direction::Up, "E is ready, but D comes first, and must be charged. Swipe up."),
    commit('d', "Now tap D."),
    commit('e', "A hollow dot: D was a decoy. Finish the guess anyway, with E."),
    commit('z', "{Colour} letters are right, and stay. Which letter fits GLA_E? Tap its blue tile."),
];

impl GuideStep {
    /// What the guide says before it, which names a right letter's colour as it is shown.
    pub fn text(self, high_contrast: bool) -> String {
        self.text.replace("{Colour}", if high_contrast { "Orange" } else { "Green" })
    }

    pub fn action(self, word: &Word) -> Option<Action> {
        match self.next {
            GuideAction::Slide(direction) => Some(Action::Slide(direction)),
            GuideAction::Commit(letter) => word.charged_cell(Letter::from_char(letter)?).map(Action::Commit),
        }
    }
}

pub(super) fn start() -> Word {
    let answer = spelling(ANSWER).expect("the answer has five letters");
    let start = Start::new(Mode::WordPractice, 0);
    let supply = Supply::new(start, answer, DECOYS.chars().filter_map(Letter::from_char).collect());
    Word::from_position(WordSetup::STANDARD, supply, text_board::letters(BOARD), start.rng())
}
