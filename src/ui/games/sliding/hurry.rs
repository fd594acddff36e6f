use leptos::prelude::*;

use crate::engine::Event;
use crate::platform::clock;
use crate::store::game::use_game;
use crate::tiles::Tempo;
use crate::ui::hooks::use_pace;

/// Calls `listener` with each action's events, and with whether it came in a burst of slides, whose effects nobody
/// would see. Slow motion is there to be watched, so it has no bursts.
pub fn on_timed_events(listener: impl Fn(&[Event], bool) + Send + Sync + 'static) {
    let (pace, tempo) = (use_pace(), StoredValue::new(Tempo::default()));
    use_game().on_events(move |events| {
        let is_hurried = tempo.write_value().is_hurried(events, clock::steady_ms());
        listener(events, is_hurried && !pace.is_slow);
    });
}
