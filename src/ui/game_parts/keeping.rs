//! Keeping a player's games: asking the browser to, and warning on the end card where it will not.

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::recovery_offer::{RecoveryLink, RecoveryOffer};
use crate::engine::Event;
use crate::links::{DevicesLink, Screen};
use crate::locale::t;
use crate::platform::{browser, files, page};
use crate::store::game::{CurrentGame, Purpose, Session, use_game};
use crate::store::use_store;
use crate::ui::components::{ButtonLink, InAppNote};

/// Not before, when there is nothing to keep. A browser that would raise a prompt is asked from Settings instead.
pub(super) fn persist_at_ending(game: CurrentGame) {
    game.on_events(move |events| {
        let is_ending = events.iter().any(|event| matches!(event, Event::Ended(_) | Event::TargetReached));
        if is_ending && game.purpose == Purpose::Play && !files::persisting_prompts() {
            files::ask_to_persist();
        }
    });
}

/// For a fresh ending: the most pressing advice that the player has not had, if any.
#[component]
pub fn KeepingAdvice() -> impl IntoView {
    let (store, game) = (use_store(), use_game());
    let (heard, account, result) = (store.ui_state.get(), store.account.state(), game.with(Session::result));
    let is_attempt = game.with(Session::attempted_puzzle).is_some();
    let is_win = result.is_win() || result.reached_target();
    // An app's built-in browser cannot install, and the single file can neither do that nor make a code.
    let may_be_wiped =
        browser::wipes_after_a_week() && !browser::is_in_app() && !page::is_single_file() && !browser::is_installed();
    if browser::is_in_app() && !heard.in_app_warned {
        InAppWarning().into_any()
    } else if may_be_wiped && is_win && !account.has_recovery_code && !heard.wipe_warned {
        WipeWarning().into_any()
    } else {
        is_attempt.then(RecoveryOffer).into_any()
    }
}

#[component]
fn InAppWarning() -> impl IntoView {
    use_store().ui_state.update(|state| state.in_app_warned = true);
    view! {
        <div class="recovery-offer">
            <InAppNote />
            <ButtonLink small=true to=Screen::Devices(DevicesLink::AddDevice)>{t!("Take my streak along")}</ButtonLink>
        </div>
    }
}

/// It shows once the browser has refused to keep the data.
#[component]
fn WipeWarning() -> impl IntoView {
    let (ui_state, is_refused) = (use_store().ui_state, RwSignal::new(false));
    spawn_local(async move {
        if !files::persist().await && !is_refused.is_disposed() {
            is_refused.set(true);
            ui_state.update(|state| state.wipe_warned = true);
        }
    });
    let warning = || {
        view! {
            <div class="recovery-offer">
                <p class="fine-print is-long">
                    {t!("This browser erases your streak and games after a week with no visit. A recovery code brings the \
                    streak back. Or install Wordkiln, from Share and then “Add to Home Screen” or “Add to Dock”: what \
                    you play there is kept.")}
                </p>
                <RecoveryLink />
            </div>
        }
    };
    view! { <Show when=move || is_refused.get()>{warning}</Show> }
}
