//! Word's part of the Play screen.

mod advice;
mod ending;
mod guesses;
mod letters;

pub use ending::{countdown, ending};
use leptos::prelude::*;

use super::play::{self, Parts, input, note};
use super::scope::on_events;
use super::sliding;
use super::widgets::{block, button, explaining_tool, figure, link, nothing, show, span, text};
use crate::engine::word::Word;
use crate::engine::{Action, AnyGame, Event, Game, Mode, Record};
use crate::formats::GameLink;
use crate::store::{calendar, opening, settings, table};

pub fn read<T: Default>(look: impl FnOnce(&Word) -> T) -> T {
    table::read_game(AnyGame::word, look)
}

pub fn parts(mode: Mode) -> Parts {
    input::on_key(take_key);
    on_events(advice::explain);
    let shuffles = || read(Word::shuffles_left).to_string();
    let can_shuffle = || read(Word::shuffles_left) > 0 && play::is_playing();
    let guess_number =
        || read(|word| format!("{}/{}", word.guesses().len() + usize::from(play::is_playing()), word.guess_limit()));
    Parts {
        figures: vec![figure("Guess", text(guess_number)), figure("Moves", text(|| read(Word::moves).to_string()))],
        past: block("", vec![guesses::past(), invitation()]),
        bar: guesses::bar(),
        board: sliding::board(),
        strip: letters::view(),
        standing_note: advice::standing_note,
        controls: vec![
            if mode == Mode::WordExpert {
                nothing()
            } else {
                let shuffle = Box::new(|| input::act(&Action::Shuffle));
                explaining_tool("shuffle", "Shuffle", Some(shuffles), can_shuffle, shuffle)
            },
            sliding::pad(),
            play::new_game_tool(),
        ],
    }
}

fn take_key(event: &web_sys::KeyboardEvent) -> bool {
    if !play::is_playing() {
        return false;
    } else if let Some(direction) = sliding::arrow_key(&event.key()) {
        input::act(&Action::Slide(direction));
    } else if event.key() == "Backspace" {
        advice::explain_bar();
    } else if let Some(letter) = input::typed_letter(event) {
        match read(|word| word.charged_cell(letter)) {
            Some(cell) => input::act(&Action::Commit(cell)),
            None => note::tell(format!("No {} is charged. Slide two together first.", letter.upper())),
        }
    } else {
        return false;
    }
    true
}

/// A link to today's Daily, if the one on the table is older.
fn newer_daily(label: &'static str, class: &'static str) -> Option<AnyView> {
    let today = calendar::today().seed()?;
    let is_older = table::read(|session| session.saved.is_daily_attempt() && session.saved.record.seed < today);
    // The seed stays out of the address, or this tab would open that day's archived puzzle when it is restored.
    let follow = move |event: web_sys::MouseEvent| {
        event.prevent_default();
        opening::open(Ok(GameLink::Seeded { record: Record::new(Mode::WordDaily, today), to_beat: None }));
    };
    is_older.then(|| {
        view! { <a class=class href=GameLink::to_mode(Mode::WordDaily) on:click=follow>{label}</a> }.into_any()
    })
}

/// Lies over the empty rows of past guesses, so that nothing moves when it goes.
fn invitation() -> AnyView {
    let decline = || settings::remember(&|habits| habits.guide_offered = true);
    // Whoever has made a guess needs no guide.
    on_events(move |events| {
        if !input::is_watching() && events.iter().any(|event| matches!(event, Event::Guessed { .. })) {
            decline();
        }
    });
    let is_due =
        || !settings::habits().guide_offered && !input::is_watching() && read(|word| word.guesses().is_empty());
    show(is_due, move || {
        let decline = button("No thanks", "small plain", decline);
        block(
            "invitation",
            vec![span("", "New here?"), link("Learn in 30 seconds", "button small primary", "#/play?guide=1"), decline],
        )
    })
}
