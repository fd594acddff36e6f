use leptos::prelude::*;

use crate::store::use_store;
use crate::ui::components::{TextForm, dispatch_once, outcome_of};
use crate::ui::hooks::use_arrival;

#[component]
pub fn SignIn() -> impl IntoView {
    let (owner, arrival) = (use_store().owner, use_arrival());
    let key = RwSignal::new(String::new());
    let sign_in = Action::new_local(move |()| {
        let key = key.get_untracked().trim().to_owned();
        async move {
            // No header could carry it.
            if !key.bytes().all(|byte| byte == b' ' || byte.is_ascii_graphic()) {
                return Err("That is not the owner’s key, which has only ASCII characters.".to_owned());
            }
            // Signing in takes this form away.
            owner.sign_in(&key).await.map(|()| arrival.focus_heading()).map_err(|error| error.to_string())
        }
    });
    // The field has no name, so no submission could put it in an address.
    view! {
        <div class="panel sign-in">
            <p>"This page is for whoever runs the site. It holds the key only until it is closed or reloaded."</p>
            <TextForm submit="Sign in" on_submit=move || dispatch_once(sign_in, ()) outcome=outcome_of(sign_in, |_| "")>
                <label for="owner-key">"Owner’s key"</label>
                <input id="owner-key" type="password" autocomplete="current-password" required bind:value=key />
            </TextForm>
        </div>
    }
}
