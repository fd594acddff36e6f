use leptos::prelude::*;

use super::playback::Playback;
use crate::ui::components::PlaybackControls;

#[component]
pub fn ReplayControls(playback: Playback) -> impl IntoView {
    view! {
        <div class="play-controls">
            <PlaybackControls
                length=playback.length
                position=move || playback.position()
                is_running=move || playback.is_running()
                on_seek=move |position| playback.seek(position)
                on_toggle=move || playback.toggle()
                on_step=move || playback.step()
            />
            <button type="button" class="tool" on:click=move |_| playback.speed_up()>
                <span class="tool-figure" translate="no">{move || format!("{}×", playback.speed())}</span>
                <span class="tool-label">"Speed"</span>
            </button>
        </div>
    }
}
