//! The guided game: ten actions on a real opening, which is a custom word's.

use crate::engine::word::{CustomWord, Word, spelling};
use crate::engine::{Action, Direction, Letter};

const ANSWER: &str = "glaze";
/// This deal opens with the first letter's merge, and is soon won by way of GLADE.
const SALT: u16 = 36_077;
const WEDNESDAY: usize = 2;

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

pub const STEPS: [GuideStep; 10] = [
    slide(Direction::Left, "Five of the top letters make a hidden word. Can you see GLADE? Swipe left: pairs merge."),
    commit('g', "A merged tile is charged, and blue. Spell in order: tap the G."),
    slide(
        Direction::Down,
        "The solid dot says that G is in the word. A is ready, but L comes first. Swipe down for the Ls.",
    ),
    commit('l', "Each swipe adds the letter that is shown as Next. Now tap L."),
    commit('a', "Letters cannot be taken back. Tap A."),
    commit('d', "Now tap D."),
    slide(Direction::Left, "A hollow dot: D was a decoy, and has gone. Finish the guess anyway. Swipe left."),
    slide(Direction::Left, "The round post never moves, and tiles stop against it. Swipe left again, for the Es."),
    commit('e', "Tap E to finish the guess."),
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

pub(super) fn word() -> CustomWord {
    CustomWord {
        answer: spelling(ANSWER).expect("the answer has five letters"),
        weekday: WEDNESDAY,
        is_in_dictionary: true,
        salt: SALT,
    }
}
