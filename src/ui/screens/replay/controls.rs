use leptos::prelude::*;

use super::playback::Playback;
use crate::api::Member;
use crate::engine::Day;
use crate::formats::isolated;
use crate::links::{MendLink, mend_to_beat};
use crate::locale::{t, tn};
use crate::store::game::use_game;
use crate::ui::components::{ButtonLink, LiveText, PlaybackControls, Variant, use_week};

#[component]
pub fn ReplayControls(playback: Playback) -> impl IntoView {
    let (game, is_mending) = (use_game(), playback.mend.read_value().is_some());
    let (variant, label) = match is_mending {
        true => (Variant::Honey, t!("Take over from here")),
        false => (Variant::Plain, t!("Play from here")),
    };
    let lost_game = playback.mend.get_value().zip(playback.record.read_value().puzzle());
    let lost_game = lost_game.map(|(target, day)| view! { <LostGame target day /> " " });
    let caption = move || match playback.length - playback.position() {
        count if is_mending => {
            tn!(count, "A win from here takes back {count} action.", "A win from here takes back {count} actions.")
        }
        _ => playback.caption.get(),
    };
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
                <span class="tool-label">{t!("Speed")}</span>
            </button>
            <div class="play-from-here">
                <p class="fine-print">{lost_game} <LiveText text=caption /></p>
                <Show when=move || game.is_playing()>
                    <ButtonLink variant small=true to=move || playback.game_from(playback.position())>
                        {label}
                    </ButtonLink>
                </Show>
            </div>
        </div>
    }
}

/// Whose game it is, and the mend to beat if it has one.
#[component]
fn LostGame(target: MendLink, day: Day) -> impl IntoView {
    let week = use_week(target.group, day);
    let describe = move |member: &Member| {
        let result = member.results_on(day).iter().find(|result| result.id == target.result)?;
        let whose = t!("This is {name}’s game.", name = isolated(&member.name));
        Some(result.mend.as_ref().map_or(whose.clone(), |mend| format!("{whose} {}", mend_to_beat(mend))))
    };
    let text = move || week.get()?.ok()?.members.iter().find_map(describe);
    view! { <LiveText text=move || text().unwrap_or_default() /> }
}
