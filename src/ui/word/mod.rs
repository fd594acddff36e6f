//! Word's part of the Play screen.

mod ending;
mod guesses;

pub use ending::{countdown, ending};
use leptos::prelude::*;

use super::play::{self, Parts, input, note};
use super::scope::on_events;
use super::sliding;
use super::widgets::{block, button, figure, hidden, keyed, link, list, nothing, paragraph, span, text, tool};
use crate::engine::word::{Knowledge, Word};
use crate::engine::{Action, AnyGame, Event, Game, Letter, Mode, Record};
use crate::formats::GameLink;
use crate::store::{Purpose, calendar, opening, settings, table};

/// For so many moves, the note says what the game is about.
const OPENING_MOVES: u32 = 3;

pub fn read<T: Default>(look: impl FnOnce(&Word) -> T) -> T {
    table::read(|session| if let AnyGame::Word(word) = &session.game { look(word) } else { T::default() })
}

pub fn parts() -> Parts {
    input::on_key(take_key);
    on_events(explain);
    let shuffles = || read(Word::shuffles_left).to_string();
    let can_shuffle = || read(Word::shuffles_left) > 0 && play::is_playing();
    let guess_number =
        || read(|word| format!("{}/{}", word.guesses().len() + usize::from(play::is_playing()), word.guess_limit()));
    Parts {
        figures: vec![figure("Guess", text(guess_number)), figure("Moves", text(|| read(Word::moves).to_string()))],
        past: block("", vec![guesses::past(), invitation()]),
        bar: guesses::bar(),
        board: sliding::board(),
        strip: letters(),
        standing_note,
        controls: vec![
            tool("shuffle", "Shuffle", Some(shuffles), can_shuffle, || input::act(&Action::Shuffle)),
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

fn explain(events: &[Event]) {
    let news = |event: &Event| {
        Some(match event {
            Event::Shuffled { rescue: true, .. } => {
                "No slide was left, so the tiles were reshuffled for free.".to_owned()
            }
            Event::Guessed { .. } => {
                "Squares are right, and stay. Discs belong in another place. Chipped letters are not needed.".to_owned()
            }
            Event::Committed { letter, in_answer: true, .. } => format!("{} is in the word.", letter.upper()),
            Event::Committed { letter, .. } => format!("{} is a decoy, so it leaves the board.", letter.upper()),
            _ => return None,
        })
    };
    events.iter().rev().find_map(news).filter(|_| play::is_playing()).into_iter().for_each(note::write);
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

fn standing_note() -> AnyView {
    if !play::is_playing() || table::read(|session| session.purpose != Purpose::Play) {
        return nothing();
    }
    if let Some(link) = newer_daily("play today’s Daily", "") {
        return block("", vec![span("", "This is yesterday’s. Finish it, or give it up and "), link]);
    }
    let advice = |word: &Word| match word.grid().tiles().any(|(_, tile)| tile.charged) {
        true => "Tap a charged tile to add it to your guess, or slide on.",
        false if word.moves() < OPENING_MOVES => {
            "Find the hidden word. Swipe or use the arrows: two of a letter merge into a charged tile."
        }
        false => "Slide two of a letter together to charge it.",
    };
    paragraph("", read(advice))
}

/// Lies over the empty rows of past guesses, so that nothing moves when it goes.
fn invitation() -> AnyView {
    let is_due =
        || !settings::habits().guide_offered && !input::is_watching() && read(|word| word.guesses().is_empty());
    super::widgets::show(is_due, || {
        let decline = button("No thanks", "small plain", || settings::remember(&|habits| habits.guide_offered = true));
        block(
            "invitation",
            vec![span("", "New here?"), link("Learn in 30 seconds", "button small primary", "#/play?guide=1"), decline],
        )
    })
}

fn letters() -> AnyView {
    let chip = |(letter, knowledge): (Letter, Knowledge)| {
        let (class, label) = match knowledge {
            Knowledge::Untried => ("untried", "untried"),
            Knowledge::In => ("in", "in"),
            Knowledge::Out => ("out", "out"),
            Knowledge::AllPlaced => ("placed", "all placed"),
        };
        block(
            &format!("chip is-{class}"),
            vec![span("chip-letter", &letter.upper().to_string()), hidden(" "), span("chip-state", label)],
        )
    };
    let known = || read(|word| word.seen().iter().map(|&letter| (letter, word.knowledge(letter))).collect::<Vec<_>>());
    let key = move || known().iter().fold(1, |key, &(_, knowledge)| key * 4 + knowledge as u64);
    let decoys = format!("{} of the letters are decoys", read(|word| word.decoys().len()));
    block(
        "letters",
        vec![
            keyed(key, move || list("chips", known().into_iter().map(chip).collect())),
            paragraph("fine-print", &decoys),
        ],
    )
}
