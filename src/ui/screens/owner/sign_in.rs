use leptos::prelude::*;

use crate::store::use_store;
use crate::ui::components::{Caller, TextForm};
use crate::ui::hooks::use_navigation;

#[component]
pub fn SignIn() -> impl IntoView {
    let (owner, navigation) = (use_store().owner, use_navigation());
    let (key, caller) = (RwSignal::new(String::new()), Caller::new());
    let sign_in = move || {
        let key = key.get().trim().to_owned();
        // No header could carry it.
        if !key.bytes().all(|byte| byte == b' ' || byte.is_ascii_graphic()) {
            return caller.outcome.set("That is not the owner’s key, which has only ASCII characters.".to_owned());
        }
        caller.call(async move { owner.sign_in(&key).await }, move |()| navigation.focus_heading());
    };
    // The field has no name, so no submission could put it in an address.
    view! {
        <div class="panel sign-in">
            <p>"This page is for whoever runs the site. It holds the key only until it is closed or reloaded."</p>
            <TextForm submit="Sign in" on_submit=sign_in outcome=caller.outcome>
                <label for="owner-key">"Owner’s key"</label>
                <input id="owner-key" type="password" autocomplete="current-password" required bind:value=key />
            </TextForm>
        </div>
    }
}
