use leptos::prelude::*;

use crate::api::BoardId;
use crate::links::BoardQuery;
use crate::locale::t;
use crate::store::use_store;
use crate::ui::feedback::messages;

/// Why the player has no row on a Daily's board. It says nothing on any other board.
#[component]
pub fn WhyAbsent(
    query: BoardQuery,
    /// There are games on the board that only a player with a row may watch.
    #[prop(optional)]
    has_secrets: bool,
) -> impl IntoView {
    let store = use_store();
    let text = move || {
        let BoardId::Mode(mode) = query.board else { return None };
        match store.dailies.in_language(query.lang).finished(mode, query.day) {
            Some(game) => messages::posting(store.outbox.posting(mode, game.id)),
            None => has_secrets.then(|| t!("Finish this Daily, and you can watch everyone’s game.").to_owned()),
        }
    };
    view! { <div class="outcome" role="status" prop:textContent=move || text().unwrap_or_default() /> }
}
