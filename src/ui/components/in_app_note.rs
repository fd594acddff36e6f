use crate::locale::t;
use leptos::prelude::*;

/// For a player in another app's built-in browser.
#[component]
pub fn InAppNote() -> impl IntoView {
    view! {
        <p class="fine-print is-long">
            {t!("This is another app’s built-in browser, and your streak will stay in here. To play in your usual browser, \
            open the ⋯ menu and choose “Open in browser”.")}
        </p>
    }
}
