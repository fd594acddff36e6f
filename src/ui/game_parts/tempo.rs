use leptos::prelude::*;

use crate::platform::clock;
use crate::store::game::CurrentGame;
use crate::tiles::{RecentSlides, Tempo};
use crate::ui::hooks::use_pace;

/// It is called before the game's parts are made, so the tempo is up to date when they hear of an action.
pub(super) fn provide_tempo(game: CurrentGame) {
    let (tempo, set_tempo) = signal(Tempo::Calm);
    // Slow motion is there to be watched, so it stays calm.
    if !use_pace().is_slow {
        let slides = StoredValue::new(RecentSlides::default());
        game.on_events(move |events| set_tempo.set(slides.write_value().add(events, clock::steady_ms())));
    }
    provide_context(tempo);
}

/// The tempo of the latest action.
pub fn use_tempo() -> ReadSignal<Tempo> {
    expect_context()
}
