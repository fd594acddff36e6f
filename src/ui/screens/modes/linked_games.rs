use leptos::prelude::*;

use crate::formats::{SavedGame, numeric_date, title_of};
use crate::links::{GameLink, Screen};
use crate::locale::t;
use crate::store::use_store;
use crate::ui::components::{ButtonLink, Keyed, Panel};

/// The challenges and archive games that have been begun, and not finished.
#[component]
pub fn LinkedGames() -> impl IntoView {
    let saves = use_store().saves;
    let games = Memo::new(move |_| saves.all_linked().into_iter().filter(SavedGame::is_in_progress).collect());
    let line = |game: SavedGame| {
        let title = title_of(&game.record);
        let date = numeric_date(game.day.date());
        let (since, label) = match game.record.mode.is_daily() {
            true => (
                t!("From the archive · in progress since {date}", date),
                t!("Continue: {title}, from the archive", title),
            ),
            false => (t!("From a link · in progress since {date}", date), t!("Continue: {title}, from a link", title)),
        };
        let to = Screen::Play(GameLink::Seeded { record: game.record.with_log(""), to_beat: None });
        view! {
            <li class="game">
                <div class="game-text">
                    <div class="game-title">{title}</div>
                    <span class="fine-print">{since}</span>
                </div>
                <ButtonLink small=true to attr:aria-label=label>{t!("Continue")}</ButtonLink>
            </li>
        }
    };
    let panel = move |games: Vec<SavedGame>| {
        (!games.is_empty()).then(|| {
            view! {
                <Panel heading=t!("Also begun")>
                    <ol class="games">{games.into_iter().map(line).collect_view()}</ol>
                </Panel>
            }
        })
    };
    view! { <Keyed by=games children=panel /> }
}
