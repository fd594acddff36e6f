use leptos::prelude::*;

use crate::engine::Game;
use crate::engine::word::Word;
use crate::links::{DevicesLink, GameLink, Screen};
use crate::locale::t;
use crate::platform::browser;
use crate::store::game::use_game;
use crate::store::use_store;
use crate::ui::components::{Button, ButtonLink, Variant};

/// Whoever has made so many moves has chosen to learn by playing.
const MOVES_SHOWN: u32 = 5;

/// Offers the guided game. It lies where the past guesses will, so that nothing moves when it goes.
#[component]
pub fn Invitation(word: Memo<Word>) -> impl IntoView {
    let ui_state = use_store().ui_state;
    let decline = move || ui_state.update(|state| state.guide_offered = true);
    let is_early = Memo::new(move |_| word.read().moves() < MOVES_SHOWN);
    // An installed app can start with none of its browser's storage.
    let is_installed = browser::is_installed();
    let other_way = move || {
        match is_installed {
        true => view! {
            <ButtonLink variant=Variant::Plain small=true to=Screen::Devices(DevicesLink::UseCode(String::new()))>{t!("I have played before")}</ButtonLink>
        }
        .into_any(),
        false => view! { <Button variant=Variant::Plain small=true on_press=decline>{t!("No thanks")}</Button> }.into_any(),
    }
    };
    use_game().on_events(move |_| {
        if !is_early.get() && !ui_state.get().guide_offered {
            decline();
        }
    });
    view! {
        <Show when=move || !ui_state.get().guide_offered && is_early.get()>
            <div class="invitation">
                <span hidden=is_installed>{t!("New here?")}</span>
                <ButtonLink variant=Variant::Primary small=true to=Screen::Play(GameLink::Guide)>
                    {t!("Learn in 30 seconds")}
                </ButtonLink>
                {other_way}
            </div>
        </Show>
    }
}
