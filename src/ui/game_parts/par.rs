//! The current game, against par.

use leptos::prelude::*;

use crate::engine::Kind;
use crate::formats::{GameResult, Grade, Performance, against_par, grouped};
use crate::store::game::{CurrentGame, use_game};
use crate::store::use_store;
use crate::ui::background::find_pars;
use crate::ui::components::{Figure, GradeTile, LiveText};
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
pub fn use_par() -> Memo<Option<u32>> {
    let (store, start) = (use_store(), use_game().start());
    Memo::new(move |_| store.pars.get(start))
}

fn use_grade(result: Option<Performance>) -> Memo<Option<Grade>> {
    let par = use_par();
    Memo::new(move |_| Grade::once_known(result, par.get()))
}

/// A finished game's title, which follows how near it came to par.
pub fn use_verdict(ending: &GameResult) -> Signal<String> {
    let (grade, kind) = (use_grade(ending.performance()), ending.mode.kind());
    Signal::derive(move || {
        match (grade.get(), kind) {
            (None, _) => "Fired",
            (Some(Grade::Top), _) => "Masterwork",
            (Some(Grade::Near), _) => "Beautifully fired",
            (Some(Grade::Fair), _) => "Well fired",
            (Some(Grade::Far), Kind::Word | Kind::Merge) => "Fired at last",
            (Some(Grade::Lost), Kind::Word) => "Out of guesses",
            (Some(Grade::Lost), Kind::Merge) => "Short of the top",
            (Some(Grade::Far | Grade::Lost), Kind::Stack) => "A rough firing",
        }
        .to_owned()
    })
}

#[component]
pub fn ParFigure() -> impl IntoView {
    let par = use_par();
    view! {
        <Figure label="Par">
            <LiveText attr:class="par-number" text=move || par.get().map_or("–".to_owned(), |par| par.to_string()) />
        </Figure>
    }
}

/// The tile that a result fires, beside par and the gap to it.
#[component]
pub fn AgainstPar(result: Option<Performance>) -> impl IntoView {
    let par = use_par();
    let gap = move || result.zip(par.get()).and_then(|(result, par)| against_par(result, par)).unwrap_or_default();
    let figure = move || par.get().map(|par| format!("Par {}", grouped(par.into()))).unwrap_or_default();
    view! {
        <div class="against-par">
            <GradeTile grade=use_grade(result) />
            <div>
                <LiveText attr:class="par-figure" text=figure />
                <LiveText attr:class="fine-print" text=gap />
            </div>
        </div>
    }
}
