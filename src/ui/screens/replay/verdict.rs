use leptos::prelude::*;

use crate::engine::{Day, Record, Status};
use crate::formats::{GameId, GameResult, Origin, SavedGame};
use crate::store::game::use_game;
use crate::store::use_store;
use crate::ui::background::find_pars;
use crate::ui::components::{GradeTile, LiveText};
use crate::ui::game_parts::{ParLine, use_grade, use_verdict};

/// How the whole game went, in a line.
#[component]
pub fn Verdict(record: Record) -> impl IntoView {
    let game = use_game();
    let end = record.replay(use_store().dictionary.get().as_ref()).ok()?;
    let result = GameResult::of(&SavedGame::new(GameId(0), record, Origin::Link, Day(0)), &end);
    if !game.mode.has_par() || result.status == Status::Playing {
        // A record does not hold a Speed run's time, so its score speaks for it.
        return Some(view! { <div class="verdict"><h3>{result.progress_text()}</h3></div> }.into_any());
    }
    find_pars(move || vec![game.start()]);
    let (title, grade) = (use_verdict(&result), use_grade(result.performance()));
    let verdict = view! {
        <div class="verdict">
            <GradeTile grade />
            <div>
                <h3><LiveText text=title /></h3>
                <ParLine />
            </div>
        </div>
    };
    Some(verdict.into_any())
}
