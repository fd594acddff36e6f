use leptos::prelude::*;

use crate::engine::word::WordDay;
use crate::engine::{Day, Kind, Mode, Start};
use crate::formats::{GameResult, Grade};
use crate::links::Screen;
use crate::locale::{interface, t};
use crate::store::use_store;
use crate::ui::background::find_pars;
use crate::ui::components::{FiredTile, Keyed, Link};

/// Raw clay until its Daily is finished, and then the tile that it fired.
#[component]
pub fn DailyTile(mode: Mode) -> impl IntoView {
    let store = use_store();
    let state = Memo::new(move |_| {
        let day = store.dailies.current(mode);
        (day, store.dailies.finished(mode, day), store.dailies.is_in_progress(mode, day))
    });
    find_pars(move || state.get().1.and_then(|result| result.daily_start()).into_iter().collect());
    let draw = move |(day, result, is_begun): (Day, Option<GameResult>, bool)| {
        let (seed, words) = (day.seed().unwrap_or(0), store.words.get());
        let caption = match (&result, mode.kind()) {
            (Some(result), _) => result.performance_text().replace(" · ", "\n"),
            (None, _) if day < store.today.get() => t!("Yesterday’s, in progress").to_owned(),
            (None, _) if is_begun => t!("In progress").to_owned(),
            (None, Kind::Word) if words != interface() => words.own_name().to_owned(),
            (None, Kind::Word) => Start::new(mode, seed).word_day().map_or("", WordDay::name).to_owned(),
            (None, Kind::Merge) => t!("Climb to 512").to_owned(),
            (None, Kind::Stack) if !interface().is_english() => t!("In English").to_owned(),
            (None, Kind::Stack) => t!("Clear the pile").to_owned(),
        };
        let tile = match result {
            Some(result) => {
                let grade = move || Grade::once_known(result.performance(), store.pars.get(result.daily_start()?));
                view! { <FiredTile grade kind=mode.kind() seed /> }.into_any()
            }
            None => view! { <span class=format!("raw-tile raw-{mode}") /> }.into_any(),
        };
        view! {
            <Link class="shelf-tile" to=Screen::own_game(mode) attr:data-once="">
                {tile}
                <span class="shelf-name">{mode.kind().name()}</span>
                <span class="shelf-caption">{caption}</span>
            </Link>
        }
    };
    view! { <Keyed by=state children=draw /> }
}
