use leptos::ev;
use leptos::prelude::*;

use super::local::LocalResults;
use super::table::StandingsTable;
use super::why_absent::WhyAbsent;
use crate::engine::Kind;
use crate::formats::GameLink;
use crate::scores::Board;
use crate::store::online::{BoardId, BoardQuery, Failure as ApiFailure, Scope};
use crate::store::{Store, use_store};
use crate::ui::components::button::{ButtonLink, Variant};
use crate::ui::components::keyed::Keyed;
use crate::ui::components::waiting::Failure;
use crate::ui::hooks::use_window_event;

/// A board as the server has it. It is fetched again when one of the player's posts is answered, their friends or name
/// change, or the device comes back online.
pub fn use_standings(query: BoardQuery) -> LocalResource<Result<Board, ApiFailure>> {
    let store = use_store();
    let players = Memo::new(move |_| (query.scope == Scope::Friends).then(|| store.friends.filter()));
    let sent_name = Memo::new(move |_| store.identity.player().filter(|own| !own.renamed).map(|own| own.name));
    let board = LocalResource::new(move || {
        store.outbox.track_answers();
        sent_name.read();
        fetch(store, query, players.get())
    });
    use_window_event(ev::online, move |_| board.refetch());
    board
}

#[component]
pub fn Standings(
    query: BoardQuery,
    /// How many rows, beside the player's own.
    length: usize,
    /// For an end card, which has its own ways on and its own local results.
    #[prop(optional)]
    brief: bool,
) -> impl IntoView {
    let board = use_standings(query);
    let retry = move || {
        board.set(None);
        board.refetch();
    };
    let no_server = move || match brief {
        true => view! { <p class="fine-print">{ApiFailure::NoServer.to_string()}</p> }.into_any(),
        false => view! {
            <div>
                <p class="callout">{format!("{} Here are your own results.", ApiFailure::NoServer)}</p>
                <LocalResults board=query.board length />
            </div>
        }
        .into_any(),
    };
    view! {
        <Keyed by=Memo::new(move |_| board.get()) let:answer>
            {match answer {
                None => view! { <p class="loading" role="status">"Loading…"</p> }.into_any(),
                Some(Ok(board)) if board.rows.is_empty() => view! { <EmptyBoard query brief /> }.into_any(),
                Some(Ok(board)) => view! { <StandingsTable query board length /> }.into_any(),
                Some(Err(ApiFailure::NoServer)) => no_server(),
                Some(Err(failure)) => view! { <Failure reason=failure.to_string() on_retry=retry /> }.into_any(),
            }}
        </Keyed>
    }
}

async fn fetch(store: Store, query: BoardQuery, players: Option<String>) -> Result<Board, ApiFailure> {
    let parameters = match players {
        Some(players) if players.is_empty() => return Ok(Board::default()),
        Some(players) => format!("{}&players={players}", query.parameters()),
        None => query.parameters(),
    };
    let board = store.api.board(untrack(|| store.identity.key()).as_deref(), &parameters).await?;
    store.friends.learn_names(&board);
    Ok(board)
}

#[component]
fn EmptyBoard(query: BoardQuery, brief: bool) -> impl IntoView {
    let mode = match query.board {
        BoardId::Mode(mode) => mode,
        BoardId::RarestWords => Kind::Stack.practice(),
    };
    view! {
        <div class="empty">
            <p>"Nobody is on this board yet."</p>
            <WhyAbsent query />
            {(!brief).then(|| view! {
                <ButtonLink variant=Variant::Primary small=true href=GameLink::Own(mode).href()>"Play"</ButtonLink>
            })}
        </div>
    }
}
