use leptos::prelude::*;

use super::viewer::Viewer;
use crate::ui::components::{Glyph, Tool};

#[component]
pub fn ReplayControls(viewer: Viewer) -> impl IntoView {
    view! {
        <div class="play-controls">
            <Tool glyph=Glyph::Previous label="Back" on_press=move || viewer.seek(viewer.position().saturating_sub(1)) />
            <Tool
                glyph=move || if viewer.is_running() { Glyph::Pause } else { Glyph::Resume }
                label=move || if viewer.is_running() { "Pause" } else { "Play" }.to_owned()
                on_press=move || viewer.toggle()
            />
            <Tool glyph=Glyph::Next label="Step" on_press=move || viewer.step() />
            <input
                type="range"
                aria-label="Position"
                max=viewer.length.to_string()
                prop:value=move || viewer.position().to_string()
                on:input:target=move |event| viewer.seek(event.target().value().parse().unwrap_or(0))
            />
            <button type="button" class="tool" on:click=move |_| viewer.speed_up()>
                <span class="tool-figure" translate="no">{move || format!("{}×", viewer.speed())}</span>
                <span class="tool-label">"Speed"</span>
            </button>
        </div>
    }
}
