use leptos::ev;
use leptos::prelude::*;

use crate::platform::page;
use crate::store::use_store;
use crate::ui::components::{Button, Variant};
use crate::ui::hooks::use_window_event;

/// News that belongs to no screen.
#[component]
pub fn Notices() -> impl IntoView {
    let storage = use_store().storage;
    view! {
        <div class="notices" role="status">
            {page::take_reload_note().map(|text| view! { <Notice text /> })}
            <Show when=move || storage.has_failed()>
                <Notice text="This browser is not letting Wordkiln save. You can play on, but your games last only for \
                    this visit." />
            </Show>
            <UpdateOffer />
        </div>
    }
}

#[component]
fn Notice(#[prop(into)] text: String) -> impl IntoView {
    let is_read = RwSignal::new(false);
    view! {
        <Show when=move || !is_read.get()>
            <div class="notice">
                <p>{text.clone()}</p>
                <Button small=true on_press=move || is_read.set(true)>"OK"</Button>
            </div>
        </Show>
    }
}

#[component]
fn UpdateOffer() -> impl IntoView {
    let is_offered = RwSignal::new(false);
    use_window_event(ev::Custom::<ev::Event>::new("wordkiln:update"), move |_| is_offered.set(true));
    view! {
        <Show when=move || is_offered.get()>
            <div class="notice">
                <p>"A new version is ready. Your game will be kept."</p>
                <Button variant=Variant::Primary small=true on_press=|| page::dispatch("wordkiln:apply-update")>
                    "Reload"
                </Button>
                <Button small=true on_press=move || is_offered.set(false)>"Later"</Button>
            </div>
        </Show>
    }
}
