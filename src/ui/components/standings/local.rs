use leptos::prelude::*;

use crate::api::BoardId;
use crate::formats::tops;
use crate::locale::t;
use crate::store::use_store;
use crate::ui::components::game_list::{GameList, RareWordList};
use crate::ui::components::keyed::Keyed;

/// The best of this device's own results for a board.
#[component]
pub fn LocalResults(board: BoardId, length: usize) -> impl IntoView {
    let history = use_store().history;
    let top = Memo::new(move |_| match board {
        BoardId::Mode(mode) => tops::results(history.all().listed().filter(|row| row.mode == mode), length),
        BoardId::RarestWords => tops::rarest_words(history.all().listed(), length),
    });
    view! {
        <Keyed by=top let:rows>
            {match board {
                _ if rows.is_empty() => view! { <p class="empty">{t!("You have no result here yet.")}</p> }.into_any(),
                BoardId::Mode(_) => view! { <GameList rows /> }.into_any(),
                BoardId::RarestWords => view! { <RareWordList rows /> }.into_any(),
            }}
        </Keyed>
    }
}
