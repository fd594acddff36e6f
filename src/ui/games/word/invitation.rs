use leptos::prelude::*;

use crate::engine::Event;
use crate::engine::word::Word;
use crate::formats::GameLink;
use crate::store::game::use_game;
use crate::store::use_store;
use crate::ui::components::{Button, ButtonLink, Variant};

/// Offers the guided game. It lies over the empty rows of past guesses, so that nothing moves when it goes.
#[component]
pub fn Invitation(word: Memo<Word>) -> impl IntoView {
    let ui_state = use_store().ui_state;
    let decline = move || ui_state.update(|state| state.guide_offered = true);
    // Whoever has made a guess needs no guide.
    use_game().on_events(move |events| {
        if events.iter().any(|event| matches!(event, Event::Guessed { .. })) {
            decline();
        }
    });
    view! {
        <Show when=move || !ui_state.get().guide_offered && word.read().guesses().is_empty()>
            <div class="invitation">
                <span>"New here?"</span>
                <ButtonLink variant=Variant::Primary small=true href=GameLink::Guide.href()>
                    "Learn in 30 seconds"
                </ButtonLink>
                <Button variant=Variant::Plain small=true on_press=decline>"No thanks"</Button>
            </div>
        </Show>
    }
}
