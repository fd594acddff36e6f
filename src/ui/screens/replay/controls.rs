use leptos::prelude::*;

use super::playback::Playback;
use crate::store::game::use_game;
use crate::ui::components::{ButtonLink, LiveText, PlaybackControls, Variant};

#[component]
pub fn ReplayControls(playback: Playback) -> impl IntoView {
    let game = use_game();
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
            <div class="play-from-here">
                <p class="fine-print"><LiveText text=playback.caption /></p>
                <Show when=move || game.is_playing()>
                    <ButtonLink variant=Variant::Plain small=true to=move || playback.game_from(playback.position())>
                        "Play from here"
                    </ButtonLink>
                </Show>
            </div>
        </div>
    }
}
