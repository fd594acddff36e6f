use leptos::ev::SubmitEvent;
use leptos::prelude::*;

use super::button::SubmitButton;
use super::calls::{dispatch_once, outcome_of};
use super::text::Outcome;
use crate::locale::t;
use crate::store::online::Renamed;
use crate::store::{Store, use_store};

/// Chooses the player's name.
#[component]
pub fn NameForm() -> impl IntoView {
    let Store { identity, account, .. } = use_store();
    let name = RwSignal::new(identity.player_or_new().name);
    // An import, another tab or the server's refusal may change it too.
    let stored = Memo::new(move |_| identity.player().map(|player| player.name).unwrap_or_default());
    Effect::new(move || name.set(stored.get()));
    let rename = Action::new_local(move |name: &String| {
        let name = name.clone();
        async move { account.rename(&name).await }
    });
    let save = move || dispatch_once(rename, name.get());
    let outcome = outcome_of(rename, |renamed| match renamed {
        Renamed::Everywhere => t!("Saved"),
        Renamed::OnThisDevice => t!("Saved here. It will be sent when the leaderboard is in reach."),
    });
    let on_submit = move |event: SubmitEvent| {
        event.prevent_default();
        save();
    };
    view! {
        <form class="name-form" on:submit=on_submit>
            <label for="player-name">{t!("Player name")}</label>
            <input id="player-name" type="text" autocomplete="nickname" bind:value=name />
            <div class="actions">
                <SubmitButton attr:data-once="">{t!("Save name")}</SubmitButton>
            </div>
            <Outcome text=outcome />
        </form>
    }
}
