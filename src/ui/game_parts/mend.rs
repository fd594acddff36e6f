//! The end of a game that was taken over from a group mate.

use leptos::prelude::*;

use crate::api::Mend;
use crate::engine::Status;
use crate::links::{MendLink, Screen, mend_to_beat};
use crate::locale::{t, tn};
use crate::store::game::use_game;
use crate::store::use_store;
use crate::tiles::Glaze;
use crate::ui::components::{Button, ButtonLink, Fetched, SeamedTile, Variant};
use crate::ui::hooks::use_navigation;

/// Cobalt, on which gold shows best.
const GLAZE: u64 = 5;

#[component]
pub fn MendOutcome(target: MendLink) -> impl IntoView {
    let (store, game) = (use_store(), use_game());
    if game.status.get_untracked() != Status::Won {
        let navigation = use_navigation();
        return view! {
            <p class="callout">{t!("The tile is still cracked.")}</p>
            <Button variant=Variant::Honey on_press=move || navigation.back()>{t!("Go back further")}</Button>
        }
        .into_any();
    }
    let log = game.with(|session| session.saved.record.log.clone());
    let answer = LocalResource::new(move || store.account.mend(target.clone(), log.clone()));
    let is_kept = move || answer.get().is_some_and(|answer| answer.is_err_and(|failure| failure.delay().is_some()));
    let kept = || view! { <p class="callout" role="status">{t!("Your mend is kept, and is sent when the server can be reached.")}</p> };
    let outcome = move |mend: Mend| {
        let text = match store.identity.public_id().as_ref() == Some(&mend.mended_by) {
            true => tn!(
                mend.taken_back,
                "Mended in gold. Your mend takes back {count} action.",
                "Mended in gold. Your mend takes back {count} actions."
            ),
            false => mend_to_beat(&mend),
        };
        view! { <div class="mend-outcome" role="status"><SeamedTile glaze=Glaze::nth(GLAZE) /> <p>{text}</p></div> }
            .into_any()
    };
    view! { <Show when=move || !is_kept() fallback=kept><Fetched answer children=outcome /></Show> }.into_any()
}

#[component]
pub fn BackToGroup(target: MendLink) -> impl IntoView {
    let to = Screen::group(&target.group, use_game().with(|session| session.saved.record.puzzle()));
    view! { <ButtonLink variant=Variant::Primary to>{t!("Back to the group")}</ButtonLink> }
}
