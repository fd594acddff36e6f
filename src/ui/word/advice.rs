//! What the note says in Word. It is all the teaching that a player who skips the guide gets.

use leptos::prelude::*;

use super::{newer_daily, read};
use crate::engine::word::{Slot, Word};
use crate::engine::{Event, Game, Mode};
use crate::formats::GameLink;
use crate::store::{Purpose, dailies, table};
use crate::ui::play::{self, note};
use crate::ui::widgets::{block, legend, link, nothing, paragraph, span};

/// For so many moves, the note says what the game is about.
const OPENING_MOVES: u32 = 3;

pub fn explain(events: &[Event]) {
    // The guide has words of its own.
    if !play::is_playing() || table::read(|session| session.purpose == Purpose::Guide) {
        return;
    }
    for event in events {
        match event {
            Event::Shuffled { rescue: true, .. } => {
                note::write("No slide was left, so the tiles were reshuffled for free.".to_owned());
            }
            Event::Guessed { .. } => note::show(marks),
            Event::Committed { letter, in_answer: true, .. } => note::write(format!(
                "A solid dot: {} is in the word. Its place is checked when the bar is full.",
                letter.upper()
            )),
            Event::Committed { letter, .. } => {
                note::write(format!("A hollow dot: {} is a decoy, so it leaves the board.", letter.upper()));
            }
            _ => {}
        }
    }
}

fn marks() -> AnyView {
    legend(&[("slot is-correct", "Right place"), ("slot is-present", "Wrong place"), ("slot is-absent", "Not needed")])
}

/// For a tap on the bar, or Backspace: people try to take a letter back.
pub fn explain_bar() {
    if play::is_playing() && table::read(|session| session.purpose == Purpose::Play) {
        note::tell(
            "Blue tiles fill the slots from the left, and cannot be taken back. Any five make a guess.".to_owned(),
        );
    }
}

pub fn standing_note() -> AnyView {
    let Some((mode, is_begun)) = table::read(|session| {
        (session.purpose == Purpose::Play && play::is_playing()).then(|| (session.mode(), session.saved.is_begun()))
    }) else {
        return nothing();
    };
    if let Some(link) = newer_daily("play today’s Daily", "") {
        return block("", vec![span("", "This is yesterday’s. Finish it, or give it up and "), link]);
    }
    // New game in a Daily leads here, and must not look like the loss of the day's attempt.
    if mode == Mode::WordPractice && !is_begun && dailies::is_in_progress(dailies::current()) {
        let back = link("Back to the Daily", "", &GameLink::to_mode(Mode::WordDaily));
        return block("is-news", vec![span("", "This is Practice, and your Daily is saved. "), back]);
    }
    paragraph("", read(next_step))
}

fn next_step(word: &Word) -> &'static str {
    let has_charge = word.grid().tiles().any(|(_, tile)| tile.charged);
    let is_guessing = word.bar().iter().any(|slot| matches!(slot, Slot::Filled(_)));
    match (has_charge, is_guessing) {
        (true, _) if word.grid().contents().iter().all(Option::is_some) => {
            "A full board is safe. Blue tiles merge too, and if nothing can slide, it is reshuffled for free."
        }
        (true, true) => "Tap a blue tile for the next slot. Any five letters make a guess, word or not.",
        (true, false) => "Tap a blue tile to put it in the first open slot, for good. Or slide on: it keeps.",
        (false, true) => "Any five letters make a guess, word or not. Slide two alike together to charge one.",
        (false, false) if word.moves() < OPENING_MOVES => {
            "Find the hidden word. Swipe or use the arrows: two of a letter merge into a blue, charged tile."
        }
        (false, false) => "The word is made of the letters that turn up. Slide two alike together to charge one.",
    }
}
