use leptos::prelude::*;
use strum::VariantArray;

use crate::store::online::{BoardQuery, Scope};
use crate::ui::components::Link;

/// The tabs that are not a board's.
#[derive(Clone, Copy, PartialEq)]
pub enum Beside {
    Log,
    Groups,
}

/// One row of tabs for the Kiln log, the leaderboards and the groups.
#[component]
pub fn StatsTabs(
    /// The board that is shown or, from another tab, the one to go to.
    #[prop(into)]
    query: Signal<BoardQuery>,
    #[prop(optional)] on: Option<Beside>,
) -> impl IntoView {
    let tab = move |&scope: &Scope| {
        let is_current = move || (on.is_none() && query.get().scope == scope).then_some("true");
        let href = move || BoardQuery { scope, ..query.get() }.href();
        view! { <Link href attr:aria-current=is_current>{scope.name()}</Link> }
    };
    view! {
        <nav class="switch" aria-label="Scope">
            <Link href="#/stats" attr:aria-current=(on == Some(Beside::Log)).then_some("true")>"Log"</Link>
            {Scope::VARIANTS.iter().map(tab).collect_view()}
            <Link href="#/groups" attr:aria-current=(on == Some(Beside::Groups)).then_some("true")>"Groups"</Link>
        </nav>
    }
}
