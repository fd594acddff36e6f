use leptos::prelude::*;

use crate::engine::stack::PYRAMID;
use crate::engine::{AnyGame, Game, Mode, Ranking, Status, text_board};
use crate::formats::{GameResult, Results, SavedGame};
use crate::links::Screen;
use crate::locale::t;
use crate::store::use_store;
use crate::ui::background::use_dictionary_loader;
use crate::ui::components::{Link, LiveText, MarkedGuess, MiniBoard};

#[component]
pub fn ModeCard(mode: Mode) -> impl IntoView {
    let (store, loader) = (use_store(), use_dictionary_loader());
    let saved = Memo::new(move |_| store.own_game(mode).filter(SavedGame::is_begun));
    Effect::new(move || {
        if mode.kind().needs_dictionary() && saved.read().is_some() {
            loader.load();
        }
    });
    let replay = move |_: Option<&_>| {
        saved
            .get()?
            .record
            .replay(mode.kind().needs_dictionary().then(|| store.dictionary.get()).flatten().as_ref())
            .ok()
    };
    let game = Memo::new_with_compare(replay, |_, _| true);
    let state = Memo::new(move |_| state(mode, saved.read().as_ref(), game.read().as_ref()));
    view! {
        <div class="card">
            {move || view! { <Picture mode game=game.get() /> }}
            <div class="card-text">
                <h3>{mode.name()}</h3>
                <p>{mode.blurb()}</p>
                <LiveText attr:class="card-state" text=move || state.get().0 />
                <LiveText attr:class="fine-print" text=move || best(&store.history.all(), mode) />
                <div class="actions">
                    <Link
                        class="button primary card-link"
                        to=Screen::own_game(mode)
                        attr:data-once=""
                        attr:aria-label=move || format!("{}: {}", state.get().1, mode.full_name())
                        on:click=move |_| store.remove_if_finished(mode)
                    >
                        <LiveText text=move || state.get().1.to_owned() />
                    </Link>
                </div>
            </div>
        </div>
    }
}

fn best(results: &Results, mode: Mode) -> String {
    let Some(best) = results.best(mode, mode.newest_rules()) else { return String::new() };
    let ranked = results.ranked_best(mode, mode.newest_rules()).map(|ranked| ranked.performance_text());
    match (best.is_cut_short(), best.performance_text(), ranked) {
        (false, best, _) => t!("Best: {best}", best),
        (true, best, None) => t!("Best: {best}, not ranked", best),
        (true, best, Some(ranked)) => t!("Best: {best}, not ranked · Ranked: {ranked}", best, ranked),
    }
}

/// How the mode's game stands, and what its link does.
fn state(mode: Mode, saved: Option<&SavedGame>, game: Option<&AnyGame>) -> (String, &'static str) {
    match (saved, saved.zip(game).map(|(saved, game)| GameResult::of(saved, game))) {
        (_, Some(end)) if end.is_finished() => {
            (t!("Finished · {result}", result = end.performance_text()), t!("Play again"))
        }
        (_, Some(so_far)) => (t!("In progress · {progress}", progress = so_far.progress_text()), t!("Continue")),
        (Some(saved), None) if saved.is_in_progress() => (t!("In progress").to_owned(), t!("Continue")),
        _ if mode.is_custom() => (t!("For a friend").to_owned(), t!("Hide a word")),
        _ => (t!("Not started").to_owned(), t!("Play")),
    }
}

#[component]
fn Picture(mode: Mode, game: Option<AnyGame>) -> impl IntoView {
    let kind = mode.kind();
    // With its clock stopped, a timed game is not there to be studied.
    let is_hidden = |game: &AnyGame| mode.ranking() == Ranking::Time && game.status() == Status::Playing;
    let layout = game.as_ref().and_then(AnyGame::stack).map_or(PYRAMID, |stack| stack.layout());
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
