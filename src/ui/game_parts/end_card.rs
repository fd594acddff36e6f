use leptos::html::H2;
use leptos::prelude::*;

use super::finale::Ending;
use crate::locale::t;
use crate::ui::components::{Glyph, Icon};
use crate::ui::hooks::focus;

/// The card that rises at an ending. On a phone it lies over the board, so it folds down to its heading.
#[component]
pub fn EndCard(
    ending: Ending,
    #[prop(into)] title: Signal<String>,
    /// What stands over the heading.
    #[prop(optional, into)]
    hero: ViewFnOnce,
    children: Children,
) -> impl IntoView {
    let is_folded = RwSignal::new(false);
    let heading = NodeRef::<H2>::new();
    if ending.is_fresh {
        heading.on_load(|heading| focus(&heading));
    }
    view! {
        <section class="end-card" aria-label=t!("Result")>
            <div class="end-hero">{hero.run()}</div>
            <h2 node_ref=heading tabindex="-1" prop:textContent=title />
            <button
                type="button"
                class="end-fold"
                aria-label=t!("Details")
                aria-expanded=move || if is_folded.get() { "false" } else { "true" }
                on:click=move |_| is_folded.set(!is_folded.get())
            >
                <Icon glyph=Glyph::Fold />
            </button>
            <div class="end-body">{children()}</div>
        </section>
    }
}
