use leptos::prelude::*;

use crate::locale::t;
use crate::store::use_store;

#[component]
pub fn PostingOff() -> impl IntoView {
    let settings = use_store().settings;
    view! {
        <Show when=move || !settings.get().post>
            <p class="callout">{t!("Posting is off in Settings, so your results earn no points here.")}</p>
        </Show>
    }
}
