use leptos::ev::EventDescriptor;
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
