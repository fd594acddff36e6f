use gloo_events::{EventListener, EventListenerOptions, EventListenerPhase};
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

/// In the capture phase, before anything else hears of the event, and for as long as the page lasts.
pub fn listen_first<E: JsCast>(name: &'static str, listener: impl Fn(&E) + 'static) {
    let options = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
    EventListener::new_with_options(&window(), name, options, move |event| listener(event.unchecked_ref())).forget();
}
