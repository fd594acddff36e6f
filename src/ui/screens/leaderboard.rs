use leptos::prelude::*;

use super::day_pager::DayPager;
use super::friends::FriendsPanel;
use super::stats_tabs::StatsTabs;
use crate::store::online::{BoardId, BoardQuery, Scope};
use crate::store::use_store;
use crate::ui::components::{Keyed, Link, LocalResults, Page, Standings};
use crate::ui::hooks::{Tab, use_address, use_screen};

const LENGTH: usize = 50;

/// The boards: everyone's, the player's friends', and this device's.
#[component]
pub fn Leaderboard() -> impl IntoView {
    use_screen("Leaderboards", Some(Tab::Stats));
    let (store, address) = (use_store(), use_address());
    let query = Memo::new(move |_| BoardQuery::of(&address.read(), store.today.get()));
    store.outbox.retry_now();
    let pill = move |board: BoardId| {
        let is_current = move || (query.get().board == board).then_some("true");
        let href = move || BoardQuery { board, ..query.get() }.href();
        view! { <Link href attr:aria-current=is_current>{board.name()}</Link> }
    };
    view! {
        <Page class="leaderboard" heading="Leaderboards">
            <StatsTabs query />
            <nav class="pills" aria-label="Board">{BoardId::all().map(pill).collect_view()}</nav>
            <Keyed by=query let:query>
                <BoardPanel query />
            </Keyed>
            <Show when=move || query.get().scope == Scope::Friends>
                <FriendsPanel />
            </Show>
        </Page>
    }
}

#[component]
fn BoardPanel(query: BoardQuery) -> impl IntoView {
    let BoardQuery { board, scope, day } = query;
    let heading = match board.is_daily() && scope != Scope::Local {
        true => view! {
            <DayPager
                heading=format!("{} {day}", board.name())
                earlier=day.plus(-1)
                later=day.plus(1)
                href=Callback::new(move |day| BoardQuery { day, ..query }.href())
            />
        }
        .into_any(),
        false => view! { <h2>{board.name()}</h2> }.into_any(),
    };
    let rows = match scope {
        Scope::Global | Scope::Friends => view! { <Standings query length=LENGTH /> }.into_any(),
        Scope::Local => view! { <LocalResults board length=LENGTH /> }.into_any(),
    };
    view! { <div class="panel">{heading} {rows}</div> }
}
