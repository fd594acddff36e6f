use leptos::prelude::*;

use super::local::LocalResults;
use super::table::StandingsTable;
use super::why_absent::WhyAbsent;
use crate::api::Board;
use crate::links::{BoardQuery, Screen};
use crate::links::{GameLink, Scope};
use crate::locale::t;
use crate::store::CallError;
use crate::store::{Store, use_store};
use crate::ui::components::button::{ButtonLink, Variant};
use crate::ui::components::calls::Fetched;
use crate::ui::components::link::Link;
use crate::ui::hooks::on_coming_back;

/// A board as the server has it. It is fetched again when one of the player's posts is answered, their friends or name
/// change, or the page comes back.
pub fn use_standings(query: BoardQuery) -> LocalResource<Result<Board, CallError>> {
    let store = use_store();
    let players = Memo::new(move |_| (query.scope == Scope::Friends).then(|| store.friends.filter()));
    let sent_name = Memo::new(move |_| store.identity.player().filter(|own| !own.renamed).map(|own| own.name));
    let board = LocalResource::new(move || {
        store.outbox.track_answers();
        sent_name.read();
        fetch(store, query, players.get())
    });
    on_coming_back(move || board.refetch());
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
    let without_server = move || match brief {
        true => view! { <p class="fine-print">{CallError::NoServer.to_string()}</p> }.into_any(),
        false => view! {
            <div>
                <p class="callout">{format!("{} {}", CallError::NoServer, t!("Here are your own results."))}</p>
                <LocalResults board=query.board length />
            </div>
        }
        .into_any(),
    };
    let loaded = move |board: Board| {
        let other_rules = (!brief).then(|| view! { <OtherRules query older=board.older_rules.clone() /> });
        let rows = match board.rows.is_empty() {
            true => view! { <EmptyBoard query brief /> }.into_any(),
            false => view! { <StandingsTable query board length brief /> }.into_any(),
        };
        (rows, other_rules).into_any()
    };
    view! { <Fetched answer=use_standings(query) without_server children=loaded /> }
}

async fn fetch(store: Store, query: BoardQuery, players: Option<String>) -> Result<Board, CallError> {
    if players.as_deref() == Some("") {
        return Ok(Board::default());
    }
    let board = store.account.board(query, players).await?;
    store.friends.learn_names(&board);
    Ok(board)
}

#[component]
fn EmptyBoard(query: BoardQuery, brief: bool) -> impl IntoView {
    let (mode, store) = (query.board.mode(), use_store());
    let dailies = store.dailies.in_language(query.lang);
    let is_open = !mode.is_daily() || (dailies.current(mode) == query.day && !dailies.is_finished(mode, query.day));
    view! {
        <div class="empty">
            <p>{t!("Nobody is on this board yet.")}</p>
            <WhyAbsent query />
            {(!brief && is_open && query.has_newest_rules()).then(|| view! {
                <ButtonLink
                    variant=Variant::Primary
                    to=Screen::Play(GameLink::Own(mode, Some(dailies.language(mode))))
                    on:click=move |_| store.remove_if_finished(mode)
                >
                    {t!("Play the first game")}
                </ButtonLink>
            })}
            {(!brief).then(|| view! { <ButtonLink to=Screen::Groups>{t!("Start a group")}</ButtonLink> })}
        </div>
    }
}

/// Links to the same board under the `older` rules, and back to the newest.
#[component]
fn OtherRules(query: BoardQuery, older: Vec<u32>) -> impl IntoView {
    let link = move |(text, query): (String, BoardQuery)| view! { <Link to=Screen::board(query)>{text}</Link> };
    let older = older
        .into_iter()
        .map(|rules| (t!("Games under version {rules} of the rules", rules), BoardQuery { rules, ..query }));
    let newest =
        (!query.has_newest_rules()).then(|| (t!("Games under today’s rules").to_owned(), query.for_board(query.board)));
    let note = newest
        .is_some()
        .then(|| t!("These games were played under version {rules} of the rules.", rules = query.rules));
    let links: Vec<_> = older.chain(newest).map(link).collect();
    (!links.is_empty()).then(|| {
        view! {
            <div class="fine-print">
                {note.map(|note| view! { <p>{note}</p> })}
                <div class="links">{links}</div>
            </div>
        }
    })
}
