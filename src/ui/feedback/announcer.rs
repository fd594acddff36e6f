use leptos::prelude::*;

/// Gives screen readers one short, polite announcement at a time.
#[derive(Clone, Copy)]
pub struct Announcer(RwSignal<String>);

impl Announcer {
    pub fn new() -> Self {
        Self(RwSignal::new(String::new()))
    }

    pub fn say(self, text: impl Into<String>) {
        self.0.set(text.into());
    }
}

pub fn use_announcer() -> Announcer {
    expect_context()
}

#[component]
pub fn LiveRegion() -> impl IntoView {
    let Announcer(text) = use_announcer();
    // Setting the property makes a new text node, so the same words are heard a second time.
    view! { <div id="announcer" class="visually-hidden" role="status" aria-live="polite" prop:textContent=text /> }
}
