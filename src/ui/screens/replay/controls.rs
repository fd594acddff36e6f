use leptos::prelude::*;

use super::viewer::Viewer;
use crate::ui::components::PlaybackControls;

#[component]
pub fn ReplayControls(viewer: Viewer) -> impl IntoView {
    view! {
        <div class="play-controls">
            <PlaybackControls
                length=viewer.length
                position=move || viewer.position()
                is_running=move || viewer.is_running()
                on_seek=move |position| viewer.seek(position)
                on_toggle=move || viewer.toggle()
                on_step=move || viewer.step()
            />
            <button type="button" class="tool" on:click=move |_| viewer.speed_up()>
                <span class="tool-figure" translate="no">{move || format!("{}×", viewer.speed())}</span>
                <span class="tool-label">"Speed"</span>
            </button>
        </div>
    }
}
