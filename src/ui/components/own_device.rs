use leptos::prelude::*;

use crate::locale::t;
use crate::store::use_store;

/// For a figure that linked devices do not share.
#[component]
pub fn OwnDeviceNote() -> impl IntoView {
    let account = use_store().account;
    view! {
        <Show when=move || account.state().syncs>
            <p class="fine-print">{t!("On this device. Of your other devices’ games, it has only the Dailies and the bests.")}</p>
        </Show>
    }
}
