//! The guess bar, and the guesses before it.

use leptos::prelude::*;

use super::{advice, read};
use crate::engine::Event;
use crate::engine::word::{LENGTH, Slot, Word};
use crate::store::{Purpose, table};
use crate::ui::appearance::motion_ms;
use crate::ui::play;
use crate::ui::scope::{Holder, on_events};
use crate::ui::widgets::tiles::{marked_guess, picture, slot};
use crate::ui::widgets::{keyed, list};

/// How long a full bar stays up with its marks, unless the next commit comes first.
const REVEAL_MS: u32 = 1900;

pub fn bar() -> AnyView {
    let (is_revealing, reveal) = (RwSignal::new(false), Holder::new());
    // The guide talks about the marks, so there they stay until the next action.
    let is_guided = table::read(|session| session.purpose == Purpose::Guide);
    on_events(move |events| {
        if events.iter().any(|event| matches!(event, Event::Guessed { .. })) {
            is_revealing.set(true);
            if play::is_playing() && !is_guided {
                reveal.after(motion_ms(REVEAL_MS), move || is_revealing.set(false));
            }
        } else if is_guided || matches!(events.first(), None | Some(Event::Committed { .. })) {
            is_revealing.set(false);
        }
    });
    let shows_last_guess = move || is_revealing.get() || !play::is_playing();
    let key = move || if shows_last_guess() { read(|word| word.guesses().len() as u64) } else { 0 };
    let render = move || match read(|word| word.guesses().last().copied()).filter(|_| shows_last_guess()) {
        Some(guess) => marked_guess(if is_revealing.get() { "is-turning" } else { "" }, &guess),
        None => open_bar(),
    };
    view! { <div class="guess-bar" on:click=|_| advice::explain_bar()>{keyed(key, render)}</div> }.into_any()
}

/// A place's class, its letter, and what a screen reader says of it.
fn look(place: usize) -> (&'static str, String, &'static str) {
    read(|word| {
        let bar = word.bar();
        let (class, spoken) = match bar[place] {
            Slot::Open if bar.iter().position(|&slot| slot == Slot::Open) == Some(place) => ("is-next", "open"),
            Slot::Open => ("", "open"),
            Slot::Locked(_) => ("is-correct", " correct"),
            Slot::Filled(letter) if word.answer().contains(&letter) => ("is-filled has-dot-in", " in the word"),
            Slot::Filled(_) => ("is-filled has-dot-out", " not in the word"),
        };
        (class, bar[place].letter().map(|letter| letter.to_string()).unwrap_or_default(), spoken)
    })
}

fn open_bar() -> AnyView {
    let place = |place| {
        let key = move || {
            let (class, letter, _) = look(place);
            class.len() as u64 * 256 + u64::from(letter.bytes().next().unwrap_or(0))
        };
        keyed(key, move || {
            let (class, letter, _) = look(place);
            slot(class, &letter)
        })
    };
    let label = || {
        let places: Vec<_> =
            (0..LENGTH).map(look).map(|(_, letter, spoken)| letter.to_ascii_uppercase() + spoken).collect();
        Some(format!("Your guess: {}", places.join(", ")))
    };
    view! { <div class="guess" role="img" aria-label=label>{(0..LENGTH).map(place).collect::<Vec<_>>()}</div> }
        .into_any()
}

pub fn past() -> AnyView {
    let made_before = read(|word| word.guesses().len());
    let row = |index: usize| {
        let guess = move || read(|word| word.guesses().get(index).copied());
        keyed(
            move || guess().is_some().into(),
            move || match guess() {
                Some(guess) => marked_guess(if index >= made_before { "is-new" } else { "" }, &guess),
                None => picture("guess", "", (0..LENGTH).map(|_| slot("", "")).collect()),
            },
        )
    };
    let class = || match read(|word| word.guesses().len()) {
        0 => "is-early is-blank",
        1 | 2 => "is-early",
        _ => "",
    };
    let rows = list("past-guesses", (0..usize::from(read(Word::guess_limit))).map(row).collect());
    view! { <div class=class>{rows}</div> }.into_any()
}
