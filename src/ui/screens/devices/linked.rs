use leptos::prelude::*;

use super::name::device_name;
use super::status::SyncLine;
use crate::api::{Device, Me};
use crate::locale::t;
use crate::store::{SyncStatus, use_store};
use crate::ui::background::use_catch_up;
use crate::ui::components::{
    Button, Keyed, Outcome, Panel, Question, dispatch_once, on_success, outcome_of, use_confirm,
};

/// The player's devices, and whether this one is in step with them.
#[component]
pub fn LinkedPanel() -> impl IntoView {
    let (store, confirm) = (use_store(), use_confirm());
    use_catch_up().soon();
    // A failure is the status line's to tell, and the list comes once a sync has worked.
    let is_in_step = Memo::new(move |_| store.sync_status() == SyncStatus::InStep);
    let answer = LocalResource::new(move || {
        is_in_step.track();
        store.account.refresh()
    });
    let unlinking = Action::new_local(move |device: &Device| {
        let device = device.clone();
        async move { store.account.unlink(&device).await }
    });
    on_success(unlinking, move |()| answer.refetch());
    let row = move |device: Device, is_only_way_in: bool| {
        let name = device
            .name
            .as_deref()
            .map(device_name)
            .unwrap_or(if device.current { t!("This browser") } else { t!("Another device") }.to_owned());
        let (tag, seen) = match device.current {
            true => (Some(view! { <span class="tag">{t!("This device")}</span> }), None),
            false => {
                (None, device.last_seen.as_ref().or(device.date.as_ref()).map(|date| t!("Last seen {date}", date)))
            }
        };
        let device = StoredValue::new(device);
        let unlink = move || dispatch_once(unlinking, device.get_value());
        let text = if is_only_way_in {
            t!(
                "This is your only device, and you have no recovery code. Your name, your posted results and your places \
            in groups would be out of your reach for good, so erase them first in Settings if they should not stay. The \
            games on this device stay."
            )
        } else {
            t!(
                "It keeps the games that it has, and can do nothing more as you. If it knows your recovery code, make a \
            new one too."
            )
        };
        let ask =
            move || confirm.ask(Question { title: t!("Unlink it?"), text: text.to_owned(), yes: t!("Unlink") }, unlink);
        view! {
            <li>
                <div class="game">
                    <div class="game-text">
                        <div class="game-title"><span>{name}</span> {tag}</div>
                        <span class="fine-print">{seen}</span>
                    </div>
                    <Button small=true on_press=ask>{t!("Unlink")}</Button>
                </div>
            </li>
        }
    };
    let list = move |me: Me| {
        let is_only_way_in = me.devices.len() == 1 && !me.has_recovery_code;
        view! { <ol class="games">{me.devices.into_iter().map(|device| row(device, is_only_way_in)).collect_view()}</ol> }
    };
    view! {
        <Panel heading=t!("Linked devices")>
            <SyncLine />
            <Keyed by=Memo::new(move |_| answer.get().and_then(Result::ok)) let:me>{me.map(list)}</Keyed>
            <Outcome text=outcome_of(unlinking, |_| "") />
        </Panel>
    }
}
