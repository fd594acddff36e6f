use leptos::prelude::*;
use strum::VariantArray;

use crate::links::Scope;
use crate::links::{BoardQuery, Screen};
use crate::locale::t;
use crate::ui::components::TabLink;

/// The tabs that are not a board's.
#[derive(Clone, Copy, PartialEq)]
pub enum OtherTab {
    Stats,
    Groups,
}

/// One row of tabs for Stats, the leaderboards and the groups.
#[component]
pub fn StatsTabs(
    /// The board that is shown or, from another tab, the one to go to.
    #[prop(into)]
    query: Signal<BoardQuery>,
    #[prop(optional)] on: Option<OtherTab>,
) -> impl IntoView {
    let tab = move |&scope: &Scope| {
        let is_current = move || on.is_none() && query.get().scope == scope;
        let to = move || Screen::board(BoardQuery { scope, ..query.get() });
        view! { <TabLink to is_current>{scope.name()}</TabLink> }
    };
    view! {
        <nav class="switch" aria-label=t!("Scope")>
            <TabLink to=Screen::Stats is_current=on == Some(OtherTab::Stats)>{t!("Stats")}</TabLink>
            {Scope::VARIANTS.iter().map(tab).collect_view()}
            <TabLink to=Screen::Groups is_current=on == Some(OtherTab::Groups)>{t!("Groups")}</TabLink>
        </nav>
    }
}
