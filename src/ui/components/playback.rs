use leptos::prelude::*;

use super::icon::Glyph;
use super::tool::Tool;
use crate::locale::t;

/// Back, Play or Pause, Step and a slider, for a game that is being watched.
#[component]
pub fn PlaybackControls(
    /// The last position.
    length: usize,
    #[prop(into)] position: Signal<usize>,
    #[prop(into)] is_running: Signal<bool>,
    #[prop(into)] on_seek: Callback<(usize,)>,
    #[prop(into)] on_toggle: Callback<()>,
    #[prop(into)] on_step: Callback<()>,
) -> impl IntoView {
    view! {
        <Tool glyph=Glyph::Previous label=t!("one move back" => "Back") on_press=move || on_seek.run((position.get().saturating_sub(1),)) />
        <Tool
            glyph=move || if is_running.get() { Glyph::Pause } else { Glyph::Resume }
            label=move || if is_running.get() { t!("Pause") } else { t!("a replay" => "Play") }.to_owned()
            on_press=on_toggle
        />
        <Tool glyph=Glyph::Next label=t!("Step") on_press=on_step />
        <input
            type="range"
            aria-label=t!("Position")
            max=length.to_string()
            prop:value=move || position.get().to_string()
            on:input:target=move |event| on_seek.run((event.target().value().parse().unwrap_or(0),))
        />
    }
}
