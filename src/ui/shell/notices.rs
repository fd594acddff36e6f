use leptos::ev;
use leptos::prelude::*;

use crate::platform::{history, page};
use crate::store::use_store;
use crate::ui::components::{Button, Variant};
use crate::ui::hooks::use_window_event;

/// News that belongs to no screen.
#[component]
pub fn Notices() -> impl IntoView {
    let store = use_store();
    if let Some(note) = history::take_reload_note() {
        store.news.add(note);
    }
    Effect::new(move || {
        if store.storage.has_failed() {
            let text =
                "This browser is not letting Wordkiln save. You can play on, but your games last only for this visit.";
            store.news.add(text.to_owned());
        }
    });
    view! {
        <div class="notices" role="status">
            <For each=move || store.news.unread() key=String::clone let:text>
                <Notice text />
            </For>
            <UpdateOffer />
        </div>
    }
}

#[component]
fn Notice(text: String) -> impl IntoView {
    let (news, shown) = (use_store().news, text.clone());
    view! {
        <div class="notice">
            <p>{shown}</p>
            <Button small=true on_press=move || news.dismiss(&text)>"OK"</Button>
        </div>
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
