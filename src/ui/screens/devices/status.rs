use leptos::prelude::*;

use crate::formats::{Delay, LedgerError};
use crate::locale::{t, tn};
use crate::platform::clock;
use crate::store::{SyncError, SyncStatus, use_store};
use crate::ui::background::use_catch_up;
use crate::ui::components::{Button, LiveText, Outcome, Question, dispatch_once, outcome_of, use_confirm};
use crate::ui::hooks::use_ticker;

const MINUTE_MS: u32 = 60_000;

/// Whether this device is in step, when it last was, and what the player can do about it.
#[component]
pub fn SyncLine() -> impl IntoView {
    let (store, catch_up, confirm) = (use_store(), use_catch_up(), use_confirm());
    let replace = Action::new_local(move |()| store.replace_ledger());
    let status = Memo::new(move |_| store.sync_status());
    let text = move || match status.get() {
        SyncStatus::InStep => t!("This device is in step.").to_owned(),
        SyncStatus::Off | SyncStatus::Waiting => t!("Syncing…").to_owned(),
        SyncStatus::Failed(error) => t!("This device is not in step. {error}", error),
    };
    let last_time = use_ticker(
        MINUTE_MS,
        || true,
        move || match store.account.state().synced_at {
            Some(at) => last_synced(clock::unix_ms().saturating_sub(at)),
            None => t!("It has not synced yet.").to_owned(),
        },
    );
    let start_again = move || {
        let text =
            t!("Do this only if the site’s data is gone for good. This device keeps its games and goes on posting, \
            and you can link your devices again.")
            .to_owned();
        confirm.ask(Question { title: t!("Start again on this server?"), text, yes: t!("Start again") }, move || {
            store.account.stop_syncing()
        });
    };
    let remedy = move |status| {
        match status {
        SyncStatus::Failed(SyncError::Ledger(LedgerError::Damaged)) => view! {
            <Button small=true on_press=move || dispatch_once(replace, ())>{t!("Replace it with this device’s")}</Button>
        }
        .into_any(),
        SyncStatus::Failed(SyncError::Call(failure)) => view! {
            <div class="actions">
                <Button small=true on_press=move || catch_up.soon()>{t!("Sync now")}</Button>
                {(failure.delay() == Some(Delay::UnknownPlayer))
                    .then(|| view! { <Button small=true on_press=start_again>{t!("Start again")}</Button> })}
            </div>
        }
        .into_any(),
        _ => ().into_any(),
    }
    };
    view! {
        <p class="callout" role="status"><LiveText text /></p>
        <LiveText attr:class="fine-print" text=last_time />
        {move || remedy(status.get())}
        <Outcome text=outcome_of(replace, |_| "") />
    }
}

fn last_synced(ms: u64) -> String {
    match (ms / u64::from(MINUTE_MS)) as u32 {
        0 => t!("Last synced just now.").to_owned(),
        minutes @ 1..60 => tn!(minutes, "Last synced {count} minute ago.", "Last synced {count} minutes ago."),
        minutes @ 60..2_880 => tn!(minutes / 60, "Last synced {count} hour ago.", "Last synced {count} hours ago."),
        minutes => tn!(minutes / 1_440, "Last synced {count} day ago.", "Last synced {count} days ago."),
    }
}
