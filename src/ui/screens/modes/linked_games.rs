use leptos::prelude::*;

use crate::formats::{SavedGame, title_of};
use crate::links::{GameLink, Screen};
use crate::store::use_store;
use crate::ui::components::{ButtonLink, Keyed, Panel};

/// The challenges and archive games that have been begun, and not finished.
#[component]
pub fn LinkedGames() -> impl IntoView {
    let saves = use_store().saves;
    let games = Memo::new(move |_| saves.all_linked().into_iter().filter(SavedGame::is_in_progress).collect());
    let line = |game: SavedGame| {
        let title = title_of(&game.record);
        let kind = if game.record.mode.is_daily() { "From the archive" } else { "From a link" };
        let to = Screen::Play(GameLink::Seeded { record: game.record.with_log(""), to_beat: None });
        let label = format!("Continue: {title}, {}", kind.to_ascii_lowercase());
        view! {
            <li class="game">
                <div class="game-text">
                    <div class="game-title">{title}</div>
                    <span class="fine-print">{format!("{kind} · in progress since {}", game.day.date())}</span>
                </div>
                <ButtonLink small=true to attr:aria-label=label>"Continue"</ButtonLink>
            </li>
        }
    };
    let panel = move |games: Vec<SavedGame>| {
        (!games.is_empty()).then(|| {
            view! {
                <Panel heading="Also begun">
                    <ol class="games">{games.into_iter().map(line).collect_view()}</ol>
                </Panel>
            }
        })
    };
    view! { <Keyed by=games children=panel /> }
}
