use leptos::prelude::*;

use super::icon::{Glyph, Icon};
use super::text::LiveText;

/// A button beside the board: an icon over a label. Disabled, it only looks and reads so, and keeps its focus.
#[component]
pub fn Tool(
    #[prop(into)] glyph: Signal<Glyph>,
    #[prop(into)] label: Signal<String>,
    #[prop(into, default = true.into())] enabled: Signal<bool>,
    /// It is pressed even while it is disabled, so that `on_press` can say why it does nothing.
    #[prop(optional)]
    explains: bool,
    /// A double tap presses it once. For all that costs something.
    #[prop(optional)]
    once: bool,
    #[prop(optional)] primary: bool,
    #[prop(into)] on_press: Callback<()>,
) -> impl IntoView {
    let press = move |_| {
        if explains || enabled.get() {
            on_press.run(());
        }
    };
    view! {
        <button
            type="button"
            class=if primary { "tool primary" } else { "tool" }
            aria-disabled=move || (!enabled.get()).then_some("true")
            data-once=once.then_some("")
            on:click=press
        >
            <Icon glyph />
            <span class="tool-label">
                <LiveText text=label />
            </span>
        </button>
    }
}
