//! The guided game: nine actions on a set board, under the ordinary rules.

use leptos::prelude::*;

use super::{arrange, input};
use crate::engine::word::{Word, spelling};
use crate::engine::{Action, AnyGame, Direction, Letter, Mode, Record, Rng, text_board};
use crate::formats::GameLink;
use crate::store::{Purpose, opening, settings, table};
use crate::ui::feedback::announce;
use crate::ui::scope::watch;
use crate::ui::widgets::{block, link, live, paragraph};
use crate::ui::{sliding, word};

const BOARD: &str = "g g l l / a a t t / z z e . / e e . e";

/// A slide's name or a letter to commit, and what the guide says before it.
const STEPS: [(&str, &str); 9] = [
    ("left", "Find a hidden five-letter word. First swipe left, or press the left arrow: pairs of a letter merge."),
    ("g", "A merged tile is charged, and blue. Tap the G to start a guess."),
    ("l", "A solid dot means that the letter is in the word. Now tap L."),
    ("a", "Letters fill the bar in order, and cannot be taken back. Tap A."),
    ("e", "A guess need not be a real word. Try E."),
    ("t", "Tap T. A full bar is checked by itself."),
    ("up", "G, L and A are right, and stay. The round E belongs elsewhere. T was a decoy. Swipe up for another E."),
    ("z", "Only the open slots are left to fill. Tap Z."),
    ("e", "And E, to finish the word."),
];

pub fn open() {
    let Some(answer) = spelling("glaze") else { return };
    let decoys = Letter::from_char('t').into_iter().collect();
    let game =
        Word::from_position(Mode::WordPractice, answer, decoys, text_board::letters(BOARD), Rng::new(0, "guide"));
    opening::open_unsaved(Record::new(Mode::WordPractice, 0), AnyGame::Word(Box::new(game)), Purpose::Guide);
    settings::remember(&|habits| habits.guide_offered = true);
}

/// Each of the guide's actions is one character of the log.
fn step() -> Option<(&'static str, &'static str)> {
    STEPS.get(table::read(|session| session.saved.record.log.len())).copied()
}

fn action(name: &str) -> Option<Action> {
    let slide = Direction::ALL.into_iter().find(|direction| direction.name() == name).map(Action::Slide);
    slide.or_else(|| word::read(|word| word.charged_cell(Letter::from_char(name.parse().ok()?)?)).map(Action::Commit))
}

pub fn view(mode: Mode) -> AnyView {
    watch(|| {
        input::set_cue(step().and_then(|(name, _)| action(name)));
        step().into_iter().for_each(|(_, words)| announce::say(words));
    });
    let mut parts = word::parts(mode);
    parts.past =
        live(|| block("guide", vec![paragraph("", step().map_or("That is the whole game.", |(_, words)| words))]));
    parts.controls = vec![sliding::pad(), link("Skip", "button small", &GameLink::to_mode(Mode::WordDaily))];
    let done = || {
        let text = "In the Daily the board starts nearly empty, and each slide adds a letter. You have six \
            guesses, and two of the letters are decoys.";
        let daily = link("Play the Daily", "button primary", &GameLink::to_mode(Mode::WordDaily));
        super::end_card::card(
            "You’ve got it",
            vec![paragraph("", text), block("actions", vec![daily, link("How to play", "button", "#/how")])],
        )
    };
    arrange(parts, super::end_card::after_the_finale(done))
}
