use leptos::ev;
use leptos::prelude::*;

use crate::locale::t;
use crate::platform::{history, page};
use crate::store::use_store;
use crate::ui::components::{Button, Variant};
use crate::ui::feedback::messages;
use crate::ui::hooks::use_window_event;

/// News that belongs to no screen.
#[component]
pub fn Notices(is_catalogue_missing: bool) -> impl IntoView {
    let (notices, reload_note) = (use_store().notices, RwSignal::new(history::take_reload_note()));
    view! {
        <div class="notices" role="status">
            {move || reload_note.get().map(|text| view! { <Notice text on_read=move || reload_note.set(None) /> })}
            <For each=move || notices.unread() key=messages::notice let:notice>
                <Notice text=messages::notice(&notice) on_read=move || notices.dismiss(&notice) />
            </For>
            {is_catalogue_missing.then(MissingCatalogue)}
            <UpdateOffer />
        </div>
    }
}

#[component]
fn Notice(text: String, #[prop(into)] on_read: Callback<()>) -> impl IntoView {
    view! {
        <div class="notice">
            <p>{text}</p>
            <Button small=true on_press=on_read>{t!("OK")}</Button>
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
                <p>{t!("A new version is ready. Your game will be kept.")}</p>
                <Button variant=Variant::Primary small=true on_press=|| page::dispatch("wordkiln:apply-update")>
                    {t!("Reload")}
                </Button>
                <Button small=true on_press=move || is_offered.set(false)>{t!("Later")}</Button>
            </div>
        </Show>
    }
}

/// It is in English, as all else then is.
#[component]
fn MissingCatalogue() -> impl IntoView {
    let is_shown = RwSignal::new(true);
    view! {
        <Show when=move || is_shown.get()>
            <div class="notice">
                <p>{t!("Your language could not be loaded, so Wordkiln is in English for now.")}</p>
                <Button variant=Variant::Primary small=true on_press=|| _ = location().reload()>{t!("Retry")}</Button>
                <Button small=true on_press=move || is_shown.set(false)>{t!("OK")}</Button>
            </div>
        </Show>
    }
}
