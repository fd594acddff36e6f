//! The current game, against par.

use leptos::prelude::*;

use crate::engine::{Kind, Status};
use crate::formats::{GameResult, Grade, Par, Performance, against_par};
use crate::locale::t;
use crate::store::game::{CurrentGame, use_game};
use crate::store::use_store;
use crate::ui::background::find_pars;
use crate::ui::components::{Figure, LiveText};
use crate::ui::hooks::Timer;

/// A first visit opens on Word, and the worker must not take the network from its board and fonts.
const WORD_SEARCH_DELAY_MS: u32 = 1000;

pub(super) fn search_for_par(game: CurrentGame) {
    let may_search = RwSignal::new(game.mode.kind() != Kind::Word);
    Timer::new().after(WORD_SEARCH_DELAY_MS, move || may_search.set(true));
    let is_due = move || may_search.get() || game.with(|session| session.saved.is_begun());
    find_pars(move || is_due().then(|| game.start()).into_iter().collect());
}

/// `None` until it has been found, and for a mode that has none.
pub fn use_par() -> Memo<Option<Par>> {
    let (store, start) = (use_store(), use_game().start());
    Memo::new(move |_| store.pars.get(start))
}

pub fn use_grade(result: Option<Performance>) -> Memo<Option<Grade>> {
    let par = use_par();
    Memo::new(move |_| Grade::once_known(result, par.get()))
}

/// How a finished game went, in plain words: `Under par: 2 guesses, 13 moves`.
pub fn use_verdict(ending: &GameResult) -> Signal<String> {
    let (par, result, is_cleared) = (use_par(), ending.performance(), ending.status == Status::Won);
    let has_guesses_left = use_game().start().word_setup().is_some_and(|setup| ending.count < setup.guesses.into());
    let plain = match (ending.mode.kind(), is_cleared) {
        (Kind::Word, true) => t!("Solved"),
        (Kind::Word, false) if has_guesses_left => t!("Given up"),
        (Kind::Word, false) => t!("Out of guesses"),
        (Kind::Merge, true) => t!("You reached the top"),
        (Kind::Merge, false) => t!("Short of the top"),
        (Kind::Stack, true) => t!("Pile cleared"),
        (Kind::Stack, false) => t!("Your score"),
    };
    Signal::derive(move || match result {
        Some(result) => {
            let verdict = par.get().and_then(|par| against_par(result, par)).unwrap_or(plain);
            t!("{verdict}: {result}", verdict, result = result.in_a_sentence())
        }
        None => plain.to_owned(),
    })
}

/// The Merge Daily's, for its heading.
#[component]
pub fn PerfectFigure() -> impl IntoView {
    let par = use_par();
    let text = move || par.get().map_or("–".to_owned(), |par| par.figure().to_string());
    view! { <Figure label=t!("the fewest moves" => "Perfect")><LiveText attr:class="par-number" text /></Figure> }
}

/// What the verdict was measured against.
#[component]
pub fn ParLine() -> impl IntoView {
    let (par, is_word) = (use_par(), use_game().mode.kind() == Kind::Word);
    let order = if is_word { format!(" {}", t!("Guesses count first.")) } else { String::new() };
    let text = move || par.get().map(|par| format!("{par}.{order}")).unwrap_or_default();
    view! { <p class="fine-print par-line"><LiveText text /></p> }
}
