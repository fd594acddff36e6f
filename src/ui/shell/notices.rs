use leptos::ev;
use leptos::prelude::*;

use crate::platform::{history, page};
use crate::store::use_store;
use crate::ui::components::{Button, Variant};
use crate::ui::feedback::messages;
use crate::ui::hooks::use_window_event;

/// News that belongs to no screen.
#[component]
pub fn Notices() -> impl IntoView {
    let (notices, reload_note) = (use_store().notices, RwSignal::new(history::take_reload_note()));
    view! {
        <div class="notices" role="status">
            {move || reload_note.get().map(|text| view! { <Notice text on_read=move || reload_note.set(None) /> })}
            <For each=move || notices.unread() key=messages::notice let:notice>
                <Notice text=messages::notice(&notice) on_read=move || notices.dismiss(&notice) />
            </For>
            <UpdateOffer />
        </div>
    }
}

#[component]
fn Notice(text: String, #[prop(into)] on_read: Callback<()>) -> impl IntoView {
    view! {
        <div class="notice">
            <p>{text}</p>
            <Button small=true on_press=on_read>"OK"</Button>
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
