use leptos::prelude::*;

use crate::engine::stack::{Layout, PYRAMID};
use crate::engine::{AnyGame, Game, Mode, Ranking, Status, text_board};
use crate::formats::{GameLink, GameResult, Performance, SavedGame};
use crate::store::use_store;
use crate::ui::components::{Keyed, Link, LiveText, MarkedGuess, MiniBoard};

#[component]
pub fn ModeCard(mode: Mode) -> impl IntoView {
    let store = use_store();
    let saved = Memo::new(move |_| store.saves.own(mode));
    let best = move || {
        let best = store.history.best(mode, mode.newest_rules());
        best.map(|best| format!("Best: {}", best.performance_text())).unwrap_or_default()
    };
    view! { <Card class="card" mode saved heading=mode.name() facts=best /> }
}

#[component]
pub fn DailyCard(mode: Mode) -> impl IntoView {
    let store = use_store();
    let saved = Memo::new(move |_| store.dailies.attempt(mode, store.dailies.current(mode)));
    let streaks = move || {
        let stats = store.dailies.stats(mode);
        let streaks = format!("Streak {} · best {}", stats.streak, stats.best_streak);
        if store.dailies.current(mode) < store.today.get() { format!("Yesterday’s · {streaks}") } else { streaks }
    };
    view! { <Card class="card daily-card" mode saved heading=mode.kind().name() facts=streaks /> }
}

#[component]
fn Card(
    class: &'static str,
    mode: Mode,
    saved: Memo<Option<SavedGame>>,
    heading: &'static str,
    #[prop(into)] facts: Signal<String>,
) -> impl IntoView {
    let store = use_store();
    let begun = Memo::new(move |_| saved.get().filter(SavedGame::is_begun));
    // A finished Daily's result is stored, and needs no replay.
    let needs_replay = |saved: &SavedGame| !(saved.is_daily_attempt() && saved.is_finished());
    Effect::new(move || {
        if mode.kind().needs_dictionary() && begun.read().as_ref().is_some_and(needs_replay) {
            store.dictionary.load();
        }
    });
    let replay = move |_: Option<&_>| {
        let dictionary = mode.kind().needs_dictionary().then(|| store.dictionary.get()).flatten();
        begun.read().as_ref().filter(|saved| saved.has_log())?.record.replay(dictionary.as_ref()).ok()
    };
    let game = Memo::new_with_compare(replay, |_, _| true);
    let state = Memo::new(move |_| state(begun.read().as_ref(), game.read().as_ref()));
    view! {
        <div class=class class:is-done=move || saved.read().as_ref().is_some_and(SavedGame::is_finished)>
            <Keyed by=game let:game>
                <Picture mode game />
            </Keyed>
            <div class="card-text">
                <h3>{heading}</h3>
                <p>{mode.spec().blurb}</p>
                <LiveText attr:class="card-state" text=move || state.get().0 />
                <LiveText attr:class="fine-print" text=facts />
                <div class="actions">
                    <Link
                        class="button primary card-link"
                        href=GameLink::Own(mode).href()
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
fn state(saved: Option<&SavedGame>, game: Option<&AnyGame>) -> (String, &'static str) {
    let (saved, summary) = match (saved, game) {
        (Some(saved), Some(game)) => (saved, GameResult::of(saved, game)),
        (Some(saved), None) if saved.is_in_progress() => return ("In progress".to_owned(), "Continue"),
        (Some(saved), None) if saved.is_daily_attempt() => {
            return (
                format!("Finished · {}", Performance::text(saved.daily_result(), saved.record.mode)),
                "See result",
            );
        }
        _ => return ("Not started".to_owned(), "Play"),
    };
    if summary.status != Status::Playing {
        let verb = if saved.is_daily_attempt() { "See result" } else { "Play again" };
        return (format!("Finished · {}", summary.performance_text()), verb);
    }
    (format!("In progress · {}", summary.progress_text()), "Continue")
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
        Some(AnyGame::Word(word)) if word.status() != Status::Playing => {
            let guesses = word.guesses().iter().map(|&guess| view! { <MarkedGuess guess /> }).collect_view();
            return view! { <div class="mini-guesses" aria-hidden="true">{guesses}</div> }.into_any();
        }
        Some(game) if !is_hidden(&game) && game.faces().iter().any(Option::is_some) => game.faces(),
        _ => text_board::faces(kind, mode.spec().picture),
    };
    view! { <MiniBoard kind faces layout /> }.into_any()
}
