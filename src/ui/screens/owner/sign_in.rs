use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::store::use_store;
use crate::ui::components::TextForm;
use crate::ui::hooks::use_navigation;

#[component]
pub fn SignIn() -> impl IntoView {
    let (owner, navigation) = (use_store().owner, use_navigation());
    let (key, outcome) = (RwSignal::new(String::new()), RwSignal::new(String::new()));
    let sign_in = move || {
        outcome.set("Checking…".to_owned());
        let key = key.get();
        spawn_local(async move {
            match owner.sign_in(&key).await {
                Ok(()) => navigation.focus_heading(),
                Err(failure) => _ = outcome.try_set(failure.to_string()),
            }
        });
    };
    // The field has no name, so no submission could put it in an address.
    view! {
        <div class="panel sign-in">
            <p>"This page is for whoever runs the site. It holds the key only until it is closed or reloaded."</p>
            <TextForm submit="Sign in" on_submit=sign_in outcome>
                <label for="owner-key">"Owner’s key"</label>
                <input id="owner-key" type="password" autocomplete="current-password" required bind:value=key />
            </TextForm>
        </div>
    }
}
