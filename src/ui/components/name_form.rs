use leptos::ev::SubmitEvent;
use leptos::prelude::*;

use super::button::SubmitButton;
use super::calls::Caller;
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
    let caller = Caller::new();
    let on_renamed = move |renamed| {
        let outcome = match renamed {
            Renamed::Everywhere => "Saved",
            Renamed::OnThisDevice => "Saved here. It will be sent when the leaderboard is in reach.",
        };
        caller.outcome.set(outcome.to_owned());
        on_saved.inspect(|on_saved| on_saved.run(()));
    };
    let save = move |event: SubmitEvent| {
        event.prevent_default();
        let name = name.get();
        caller.call(async move { identity.rename(&name).await }, on_renamed);
    };
    view! {
        <form class="name-form" on:submit=save>
            <label for="player-name">"Player name"</label>
            <input id="player-name" type="text" autocomplete="nickname" bind:value=name />
            <div class="actions">
                {children.map(|children| children())}
                <SubmitButton attr:data-once="">"Save name"</SubmitButton>
            </div>
            <Outcome text=caller.outcome />
        </form>
    }
}
