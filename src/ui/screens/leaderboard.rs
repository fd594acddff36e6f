use leptos::prelude::*;
use strum::VariantArray;

use super::day_pager::DayPager;
use super::friends::FriendsPanel;
use super::stats_tabs::StatsTabs;
use super::with_link::with_link;
use crate::api::{BoardId, Period};
use crate::engine::{Kind, Language};
use crate::links::{BoardLink, Screen};
use crate::links::{BoardQuery, Scope};
use crate::locale::t;
use crate::store::use_store;
use crate::ui::components::{Keyed, LocalResults, OwnDeviceNote, Page, Standings, TabLink};
use crate::ui::hooks::{Tab, use_screen};

const LENGTH: usize = 50;

/// The boards: everyone's, the player's friends', and this device's.
#[component]
pub fn Leaderboard() -> impl IntoView {
    use_screen(t!("Leaderboards"), Some(Tab::Stats));
    with_link(|link| view! { <Boards link /> }.into_any())
}

#[component]
fn Boards(link: Memo<BoardLink>) -> impl IntoView {
    let store = use_store();
    let query = Memo::new(move |_| link.get().on(store.today.get(), store.words.get()));
    if !store.outbox.all().is_empty() {
        store.outbox.stop_waiting();
        store.account.wake();
    }
    view! {
        <Page class="leaderboard" heading=t!("Leaderboards")>
            <StatsTabs query />
            <BoardChooser query />
            <Keyed by=query let:query>
                <BoardPanel query />
            </Keyed>
            <Show when=move || query.get().board.mode().kind() == Kind::Word && query.get().scope != Scope::Local>
                <LanguageChooser query />
            </Show>
            <Show when=move || query.get().scope == Scope::Friends>
                <FriendsPanel />
            </Show>
        </Page>
    }
}

/// A game, and then one of its boards if it has several.
#[component]
fn BoardChooser(query: Memo<BoardQuery>) -> impl IntoView {
    let boards_of = |kind| BoardId::all().filter(move |board| board.mode().kind() == kind);
    let chosen_kind = Memo::new(move |_| query.get().board.mode().kind());
    let game = move |&kind: &Kind| {
        let is_current = move || chosen_kind.get() == kind;
        let to = move |board| move || Screen::board(query.get().for_board(board));
        boards_of(kind).next().map(|first| view! { <TabLink to=to(first) is_current>{kind.name()}</TabLink> })
    };
    let mode = move |board: BoardId| {
        let is_current = move || query.get().board == board;
        let to = move || Screen::board(query.get().for_board(board));
        view! { <TabLink to is_current>{board.short_name()}</TabLink> }
    };
    let modes = move |kind| {
        (boards_of(kind).count() > 1).then(
            || view! { <nav class="pills" aria-label=t!("Mode")>{boards_of(kind).map(mode).collect_view()}</nav> },
        )
    };
    view! {
        <div class="board-chooser">
            <nav class="game-tabs" aria-label=t!("Game")>{Kind::ALL.iter().map(game).collect_view()}</nav>
            <Keyed by=chosen_kind children=modes />
        </div>
    }
}

/// It stands under the board, since most players keep to one language.
#[component]
fn LanguageChooser(query: Memo<BoardQuery>) -> impl IntoView {
    let language = move |&lang: &Language| {
        let is_current = move || query.get().lang == lang;
        let to = move || Screen::board(BoardQuery { lang, ..query.get().for_board(query.get().board) });
        view! { <TabLink to is_current attr:lang=lang.code()>{lang.own_name()}</TabLink> }
    };
    view! { <nav class="pills" aria-label=t!("Language of the words")>{Language::ALL.iter().map(language).collect_view()}</nav> }
}

#[component]
fn BoardPanel(query: BoardQuery) -> impl IntoView {
    let BoardQuery { board, scope, day, .. } = query;
    let period = move |&period: &Period| {
        let name = if period == Period::Week { t!("This week") } else { t!("All time") };
        let is_current = query.period == period;
        view! { <TabLink to=Screen::board(BoardQuery { period, ..query }) is_current>{name}</TabLink> }
    };
    let heading = match scope {
        Scope::Local => view! { <h2>{board.name()}</h2> }.into_any(),
        _ if board.is_daily() => view! {
            <DayPager
                heading=t!("{game} Daily {day}", game = board.mode().kind().name(), day)
                earlier=day.plus(-1)
                later=day.plus(1)
                to=Callback::new(move |day| Screen::board(BoardQuery { day, ..query }))
            />
        }
        .into_any(),
        _ => view! {
            <div class="panel-head">
                <h2>{board.name()}</h2>
                <nav class="pills" aria-label=t!("Period")>{Period::VARIANTS.iter().map(period).collect_view()}</nav>
            </div>
        }
        .into_any(),
    };
    let rows = match scope {
        Scope::Global | Scope::Friends => view! { <Standings query length=LENGTH /> }.into_any(),
        Scope::Local => view! { <LocalResults board length=LENGTH /> <OwnDeviceNote /> }.into_any(),
    };
    view! { <div class="panel">{heading} {rows}</div> }
}
