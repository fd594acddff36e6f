use leptos::prelude::*;
use leptos::reactive::computed::ScopedFuture;

use crate::formats::LedgerError;
use crate::scores::{Device, Me};
use crate::store::sync::{self, SyncError};
use crate::store::use_store;
use crate::ui::components::{Button, Caller, Fetched, Outcome, Panel, Question, use_confirm};

/// The player's devices, and whether this one is in step with them.
#[component]
pub fn LinkedPanel() -> impl IntoView {
    let (store, confirm, caller) = (use_store(), use_confirm(), Caller::new());
    // Untracked, since it writes much of what it reads.
    let answer = LocalResource::new(move || {
        ScopedFuture::new_untracked(async move {
            let me = store.account.refresh().await?;
            Ok((me, sync::exchange(store).await.err()))
        })
    });
    let row = move |device: Device, is_only_way_in: bool| {
        let name = if device.current { "This device" } else { "Another device" };
        let since = device.date.as_ref().map(|date| format!("Since {date}"));
        let device = StoredValue::new(device);
        let unlink = move || {
            let device = device.get_value();
            caller.call(async move { store.account.unlink(&device).await }, move |()| answer.refetch());
        };
        let text = if is_only_way_in {
            "This is your only device, and you have no recovery code. Your name, your posted results and your places \
            in groups would be out of your reach for good. The games on this device stay."
        } else {
            "It keeps the games that it has, and can do nothing more as you. If it knows your recovery code, make a \
            new one too."
        };
        let ask = move || confirm.ask(Question { title: "Unlink it?", text: text.to_owned(), yes: "Unlink" }, unlink);
        view! {
            <li>
                <div class="game">
                    <div class="game-text game-title"><span>{name}</span> <span class="fine-print">{since}</span></div>
                    <Button small=true on_press=ask>"Unlink"</Button>
                </div>
            </li>
        }
    };
    let replace = move || caller.call(sync::replace_ledger(store), move |()| answer.refetch());
    let list = move |(me, error): (Me, Option<SyncError>)| {
        let is_only_way_in = me.devices.len() == 1 && !me.has_recovery_code;
        let is_damaged = error == Some(SyncError::Ledger(LedgerError::Damaged));
        view! {
            <p class="callout">{error.map_or("This device is in step.".to_owned(), |error| error.to_string())}</p>
            {is_damaged.then(|| view! {
                <Button small=true on_press=replace>"Replace it with this device’s"</Button>
            })}
            <ol class="games">{me.devices.into_iter().map(|device| row(device, is_only_way_in)).collect_view()}</ol>
        }
        .into_any()
    };
    view! {
        <Panel heading="Linked devices">
            <Fetched answer children=list />
            <Outcome text=caller.outcome />
        </Panel>
    }
}
