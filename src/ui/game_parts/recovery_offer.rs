use leptos::prelude::*;

use crate::links::{DevicesLink, Screen};
use crate::locale::t;
use crate::store::game::use_game;
use crate::store::use_store;
use crate::ui::components::ButtonLink;

const STREAK_WORTH_KEEPING: u32 = 3;

/// Once, and only to a player whom a server knows.
#[component]
pub fn RecoveryOffer() -> impl IntoView {
    let (store, mode) = (use_store(), use_game().mode);
    let state = store.account.state();
    let is_due = !state.recovery_offered
        && !state.has_recovery_code
        && store.identity.public_id().is_some()
        && store.dailies.stats(mode).streak >= STREAK_WORTH_KEEPING;
    is_due.then(|| {
        store.account.note_recovery_offered();
        view! {
            <div class="recovery-offer">
                <p class="fine-print">{t!("A browser can forget a streak. A recovery code brings it back.")}</p>
                <RecoveryLink />
            </div>
        }
    })
}

#[component]
pub fn RecoveryLink() -> impl IntoView {
    view! { <ButtonLink small=true to=Screen::Devices(DevicesLink::Recovery)>{t!("Keep my streak")}</ButtonLink> }
}
