use leptos::ev::SubmitEvent;
use leptos::prelude::*;
use leptos::task::spawn_local;

use super::button::SubmitButton;
use super::text::Outcome;
use crate::store::online::Renamed;
use crate::store::use_store;

/// Chooses the player's name. Its children stand before the Save button.
#[component]
pub fn NameForm(
    #[prop(optional, into)] on_saved: Option<Callback<()>>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let identity = use_store().identity;
    let name = RwSignal::new(identity.player_or_new().name);
    // An import, another tab or the server's refusal may change it too.
    let stored = Memo::new(move |_| identity.player().map(|player| player.name).unwrap_or_default());
    Effect::new(move || name.set(stored.get()));
    let outcome = RwSignal::new(String::new());
    let save = move |event: SubmitEvent| {
        event.prevent_default();
        outcome.set("Saving…".to_owned());
        let name = name.get();
        spawn_local(async move {
            let renamed = identity.rename(&name).await;
            if let Some(on_saved) = on_saved.filter(|_| renamed.is_ok()) {
                on_saved.try_run(());
            }
            outcome.try_set(match renamed {
                Ok(Renamed::Everywhere) => "Saved".to_owned(),
                Ok(Renamed::OnThisDevice) => "Saved here. It will be sent when the leaderboard is in reach.".to_owned(),
                Err(reason) => reason,
            });
        });
    };
    view! {
        <form class="name-form" on:submit=save>
            <label for="player-name">"Player name"</label>
            <input id="player-name" type="text" autocomplete="nickname" bind:value=name />
            <div class="actions">
                {children.map(|children| children())}
                <SubmitButton attr:data-once="">"Save name"</SubmitButton>
            </div>
            <Outcome text=outcome />
        </form>
    }
}
