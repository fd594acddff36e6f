use leptos::prelude::*;

use crate::engine::stack::{Layout, PYRAMID};
use crate::engine::{AnyGame, Game, Mode, Ranking, Status, text_board};
use crate::formats::{GameResult, Results, SavedGame};
use crate::links::Screen;
use crate::store::use_store;
use crate::ui::background::use_dictionary_loader;
use crate::ui::components::{Link, LiveText, MarkedGuess, MiniBoard};

/// The game that a card stands for.
#[derive(Clone, PartialEq)]
enum Shown {
    Saved(SavedGame),
    /// A finished Daily.
    Attempt(GameResult),
}

#[component]
pub fn ModeCard(mode: Mode) -> impl IntoView {
    let store = use_store();
    let game = Memo::new(move |_| store.saves.own(mode).filter(SavedGame::is_begun).map(Shown::Saved));
    let best = move || {
        let [best, ranked] =
            [Results::best, Results::ranked_best].map(|best| best(&store.history.all(), mode, mode.newest_rules()));
        match (best, ranked) {
            (None, _) => String::new(),
            (Some(best), _) if !best.is_cut_short() => format!("Best: {}", best.performance_text()),
            (Some(best), ranked) => {
                let ranked =
                    ranked.map(|ranked| format!(" · Ranked: {}", ranked.performance_text())).unwrap_or_default();
                format!("Best: {}, not ranked{ranked}", best.performance_text())
            }
        }
    };
    view! { <Card class="card" mode shown=game heading=mode.name() facts=best /> }
}

#[component]
pub fn DailyCard(mode: Mode) -> impl IntoView {
    let store = use_store();
    let game = Memo::new(move |_| {
        let day = store.dailies.current(mode);
        store
            .dailies
            .finished(mode, day)
            .map(Shown::Attempt)
            .or_else(|| store.dailies.in_progress(mode, day).map(Shown::Saved))
    });
    let streaks = move || {
        let stats = store.dailies.stats(mode);
        let streaks = format!("Streak {} · best {}", stats.streak, stats.best_streak);
        if store.dailies.current(mode) < store.today.get() { format!("Yesterday’s · {streaks}") } else { streaks }
    };
    view! { <Card class="card daily-card" mode shown=game heading=mode.kind().name() facts=streaks /> }
}

#[component]
fn Card(
    class: &'static str,
    mode: Mode,
    shown: Memo<Option<Shown>>,
    heading: &'static str,
    #[prop(into)] facts: Signal<String>,
) -> impl IntoView {
    let store = use_store();
    let loader = use_dictionary_loader();
    // A finished Daily's result needs no replay, so its picture waits until the dictionary is there anyway.
    Effect::new(move || {
        if mode.kind().needs_dictionary() && matches!(*shown.read(), Some(Shown::Saved(_))) {
            loader.load();
        }
    });
    let replay = move |_: Option<&_>| {
        let record = match shown.get()? {
            Shown::Saved(saved) => saved.record,
            Shown::Attempt(result) => store.history.record(&result)?,
        };
        record.replay(mode.kind().needs_dictionary().then(|| store.dictionary.get()).flatten().as_ref()).ok()
    };
    let game = Memo::new_with_compare(replay, |_, _| true);
    let state = Memo::new(move |_| state(mode, shown.read().as_ref(), game.read().as_ref()));
    let is_done =
        move || shown.get().is_some_and(|shown| !matches!(shown, Shown::Saved(saved) if !saved.is_finished()));
    view! {
        <div class=class class:is-done=is_done>
            {move || view! { <Picture mode game=game.get() /> }}
            <div class="card-text">
                <h3>{heading}</h3>
                <p>{mode.spec().blurb}</p>
                <LiveText attr:class="card-state" text=move || state.get().0 />
                <LiveText attr:class="fine-print" text=facts />
                <div class="actions">
                    <Link
                        class="button primary card-link"
                        to=Screen::own_game(mode)
                        attr:data-once=""
                        attr:aria-label=move || format!("{}: {}", state.get().1, mode.full_name())
                        on:click=move |_| store.saves.remove_if_finished(mode)
                    >
                        <LiveText text=move || state.get().1.to_owned() />
                    </Link>
                </div>
            </div>
        </div>
    }
}

/// How the mode's game stands, and what its link does.
fn state(mode: Mode, shown: Option<&Shown>, game: Option<&AnyGame>) -> (String, &'static str) {
    let finished = |result: &GameResult| format!("Finished · {}", result.performance_text());
    match (shown, game) {
        (Some(Shown::Attempt(result)), _) => (finished(result), "See result"),
        (Some(Shown::Saved(saved)), Some(game)) if saved.is_finished() => {
            (finished(&GameResult::of(saved, game)), "Play again")
        }
        (Some(Shown::Saved(saved)), Some(game)) => {
            (format!("In progress · {}", GameResult::of(saved, game).progress_text()), "Continue")
        }
        (Some(Shown::Saved(saved)), None) if saved.is_in_progress() => ("In progress".to_owned(), "Continue"),
        _ if mode.is_custom() => ("For a friend".to_owned(), "Hide a word"),
        _ => ("Not started".to_owned(), "Play"),
    }
}

#[component]
fn Picture(mode: Mode, game: Option<AnyGame>) -> impl IntoView {
    let kind = mode.kind();
    // With its clock stopped, a timed game is not there to be studied.
    let is_hidden = |game: &AnyGame| mode.ranking() == Ranking::Time && game.status() == Status::Playing;
    let layout = match game.as_ref().and_then(AnyGame::stack) {
        Some(stack) => stack.layout(),
        None if mode.is_daily() => Layout::for_day(use_store().today.get()),
        None => PYRAMID,
    };
    let faces = match game {
        // A finished Word game's board is bare, and its guesses tell the story.
        Some(AnyGame::Word(word)) if word.status() != Status::Playing && !word.guesses().is_empty() => {
            let guesses = word.guesses().iter().map(|&guess| view! { <MarkedGuess guess /> }).collect_view();
            return view! { <div class="mini-guesses" aria-hidden="true">{guesses}</div> }.into_any();
        }
        Some(game) if !is_hidden(&game) && game.faces().iter().any(Option::is_some) => game.faces(),
        _ => text_board::faces(kind, mode.spec().picture),
    };
    view! { <MiniBoard kind faces layout /> }.into_any()
}
