use leptos::prelude::*;

use crate::engine::{Day, Record, Status};
use crate::formats::{GameId, GameResult, Origin, SavedGame};
use crate::store::game::use_game;
use crate::store::{find_pars, use_store};
use crate::ui::components::LiveText;
use crate::ui::game_parts::{AgainstPar, use_verdict};

/// How the whole game went, in a line.
#[component]
pub fn Verdict(record: Record) -> impl IntoView {
    let game = use_game();
    let end = record.replay(use_store().dictionary.get().as_ref()).ok()?;
    let summary = GameResult::of(&SavedGame::new(GameId(0), record, Origin::Link, Day(0)), &end);
    if !game.mode.has_par() || summary.status == Status::Playing {
        // A record does not hold a Speed run's time, so its score speaks for it.
        return Some(view! { <div class="verdict"><h3>{summary.progress_text()}</h3></div> }.into_any());
    }
    find_pars(move || vec![game.start()]);
    let (title, result, result_text) = (use_verdict(&summary), summary.performance(), summary.performance_text());
    let verdict = view! {
        <div class="verdict">
            <div>
                <h3><LiveText text=title /></h3>
                <p>{result_text}</p>
            </div>
            <AgainstPar result />
        </div>
    };
    Some(verdict.into_any())
}
