use leptos::prelude::*;
use strum::VariantArray;

use crate::store::online::{BoardQuery, Scope};
use crate::ui::components::Link;

/// One row of tabs for the Kiln log and the leaderboards.
#[component]
pub fn StatsTabs(
    /// The board that is shown or, from the log, the one to go to.
    #[prop(into)]
    query: Signal<BoardQuery>,
    #[prop(optional)] on_log: bool,
) -> impl IntoView {
    let tab = move |&scope: &Scope| {
        let is_current = move || (!on_log && query.get().scope == scope).then_some("true");
        let href = move || BoardQuery { scope, ..query.get() }.href();
        view! { <Link href attr:aria-current=is_current>{scope.name()}</Link> }
    };
    view! {
        <nav class="switch" aria-label="Scope">
            <Link href="#/stats" attr:aria-current=on_log.then_some("true")>"Log"</Link>
            {Scope::VARIANTS.iter().map(tab).collect_view()}
        </nav>
    }
}
