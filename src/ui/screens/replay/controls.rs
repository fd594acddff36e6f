use leptos::prelude::*;

use super::playback::Playback;
use crate::engine::Day;
use crate::formats::isolated;
use crate::links::MendLink;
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
    let whose_game = lost_game.map(|(target, day)| view! { <WhoseGame target day /> " " });
    let caption = move || match playback.length - playback.position() {
        count if is_mending => tn!(
            count,
            "Step back to where it can still be won. This takes back {count} action.",
            "Step back to where it can still be won. This takes back {count} actions."
        ),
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
                <p class="fine-print">{whose_game} <LiveText text=caption /></p>
                <Show when=move || game.is_playing()>
                    <ButtonLink variant small=true to=move || playback.game_from(playback.position())>
                        {label}
                    </ButtonLink>
                </Show>
            </div>
        </div>
    }
}

#[component]
fn WhoseGame(target: MendLink, day: Day) -> impl IntoView {
    let week = use_week(target.group, day);
    let loser = move || {
        let mut members = week.get()?.ok()?.members.into_iter();
        members.find(|member| member.results_on(day).iter().any(|result| result.id == target.result))
    };
    let text = move || loser().map(|member| t!("This is {name}’s game.", name = isolated(&member.name)));
    view! { <LiveText text=move || text().unwrap_or_default() /> }
}
