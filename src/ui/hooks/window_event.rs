use leptos::ev::{self, EventDescriptor};
use leptos::prelude::*;
use wasm_bindgen::JsCast;

/// Listens on the window until the calling component goes.
pub fn use_window_event<E>(event: E, listener: impl Fn(E::EventType) + 'static)
where
    E: EventDescriptor<EventType: JsCast> + 'static,
{
    let handle = window_event_listener(event, listener);
    on_cleanup(move || handle.remove());
}

/// Runs `listener` when the page comes back into view or online, since what it shows may be stale by then.
pub fn on_coming_back(listener: impl Fn() + Copy + 'static) {
    use_window_event(ev::online, move |_| listener());
    use_window_event(ev::visibilitychange, move |_| _ = (!document().hidden()).then(listener));
}
