use leptos::ev::SubmitEvent;
use leptos::prelude::*;
use leptos::task::spawn_local;

use super::text::Outcome;
use crate::store::use_store;

/// Chooses the player's name. Its children stand before the Save button.
#[component]
pub fn NameForm(
    #[prop(optional, into)] on_saved: Option<Callback<()>>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let identity = use_store().identity;
    let name = RwSignal::new(identity.player_or_new().name);
    let outcome = RwSignal::new(String::new());
    let save = move |event: SubmitEvent| {
        event.prevent_default();
        outcome.set("Saving…".to_owned());
        let name = name.get();
        spawn_local(async move {
            let refusal = identity.rename(&name).await.err();
            if let Some(on_saved) = on_saved.filter(|_| refusal.is_none()) {
                on_saved.try_run(());
            }
            outcome.try_set(refusal.unwrap_or("Saved".to_owned()));
        });
    };
    view! {
        <form class="name-form" on:submit=save>
            <label for="player-name">"Player name"</label>
            <input id="player-name" type="text" autocomplete="nickname" bind:value=name />
            <div class="actions">
                {children.map(|children| children())}
                <button type="submit" class="button primary">"Save name"</button>
            </div>
            <Outcome text=outcome />
        </form>
    }
}
