use leptos::prelude::*;
use leptos::task::spawn_local;

use super::codes::{LinkCodePanel, RecoveryPanel};
use super::linked::LinkedPanel;
use super::use_code::UseCodePanel;
use crate::links::{DevicesLink, LinkError};
use crate::locale::t;
use crate::store::use_store;
use crate::ui::components::{Keyed, Page};
use crate::ui::hooks::{Tab, use_link, use_screen};

#[component]
pub fn Devices() -> impl IntoView {
    use_screen(t!("Your devices"), Some(Tab::Settings));
    let store = use_store();
    let account = store.account;
    // Goes up once a code has been made or used, so that the list of devices is fetched again.
    let changes = RwSignal::new(0u32);
    let on_change = Callback::new(move |()| *changes.write() += 1);
    let listed = Memo::new(move |_| Some(changes.get()).filter(|_| account.state().syncs));
    if store.identity.public_id().is_some() && !account.state().syncs {
        // A device with the same key may have made a code.
        spawn_local(async move { _ = account.refresh().await });
    }
    let panels = move |asked: Result<DevicesLink, LinkError>| {
        let code = if let Ok(DevicesLink::UseCode(code)) = &asked { code.clone() } else { String::new() };
        let link = view! { <LinkCodePanel on_change /> }.into_any();
        let recovery = view! { <RecoveryPanel on_change /> }.into_any();
        let use_code = view! { <UseCodePanel code on_change /> }.into_any();
        // What the player came for goes first.
        match asked {
            Ok(DevicesLink::UseCode(_)) => [use_code, link, recovery],
            Ok(DevicesLink::Recovery) => [recovery, link, use_code],
            Ok(DevicesLink::AddDevice) | Err(_) => [link, recovery, use_code],
        }
    };
    view! {
        <Page heading=t!("Your devices")>
            <p class="lead">{t!("One streak, one name and the same groups on each of them, with no account.")}</p>
            <div class="panels">
                <Keyed by=use_link() children=panels />
                <Keyed by=listed let:listed>{listed.map(|_| view! { <LinkedPanel /> })}</Keyed>
            </div>
        </Page>
    }
}
