use leptos::html::Div;
use leptos::prelude::*;

use super::picks::Picks;
use crate::engine::Event;
use crate::engine::stack::SHORTEST_WORD;
use crate::locale::t;
use crate::store::game::use_game;
use crate::ui::components::{FittedWord, Glyph, LiveText, Tool};
use crate::ui::game_parts::{Pulse, pulse};

#[component]
pub fn PickedWord(picks: Picks) -> impl IntoView {
    let well = NodeRef::<Div>::new();
    use_game().on_events(move |events| {
        if let (Some(Event::Rejected { .. }), Some(well)) = (events.first(), well.get()) {
            pulse(&well, Some(Pulse::Shake));
        }
    });
    let has_picks = move || picks.count() > 0;
    let is_long_enough = move || picks.count() >= SHORTEST_WORD;
    let points =
        move || if is_long_enough() { format!("+{}", picks.preview().breakdown.score()) } else { String::new() };
    view! {
        <div class="picked">
            <Tool
                glyph=Glyph::Back
                label=t!("Delete")
                enabled=move || has_picks() && picks.is_picking.get()
                on_press=move || picks.drop_last()
            />
            <div node_ref=well class="picked-well">
                <Show when=has_picks fallback=|| view! { <span class="picked-empty">{t!("Your word")}</span> }>
                    <div translate="no">
                        <span class="picked-word" class:is-rejected=picks.is_rejected>
                            <FittedWord word=move || picks.preview().word />
                        </span>
                        <Show when=move || !picks.is_rejected.get()>
                            <LiveText attr:class="picked-points" text=points />
                        </Show>
                    </div>
                </Show>
            </div>
            <Tool
                glyph=Glyph::Enter
                label=t!("the button that plays a word" => "Enter")
                primary=true
                enabled=move || is_long_enough() && picks.is_picking.get()
                explains=true
                once=true
                on_press=move || picks.submit()
            />
        </div>
    }
}
