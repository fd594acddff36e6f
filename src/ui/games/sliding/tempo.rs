use leptos::prelude::*;

use crate::engine::Event;
use crate::platform::clock;
use crate::store::game::use_game;
use crate::tiles::{RecentSlides, Tempo};
use crate::ui::hooks::use_pace;

/// Calls `listener` with each action's events and its tempo. Slow motion is there to be watched, so it is always calm.
pub fn on_events_with_tempo(listener: impl Fn(&[Event], Tempo) + Send + Sync + 'static) {
    let (pace, slides) = (use_pace(), StoredValue::new(RecentSlides::default()));
    use_game().on_events(move |events| {
        let tempo = slides.write_value().add(events, clock::steady_ms());
        listener(events, if pace.is_slow { Tempo::Calm } else { tempo });
    });
}
