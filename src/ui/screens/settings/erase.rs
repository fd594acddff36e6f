use leptos::prelude::*;

use crate::locale::t;
use crate::platform::history;
use crate::store::use_store;
use crate::ui::components::{Button, Dialog, Outcome, Switch, Variant, dispatch_once, on_success, outcome_of};

#[component]
pub fn EraseButton() -> impl IntoView {
    let is_asking = RwSignal::new(false);
    view! {
        <Button variant=Variant::Danger small=true on_press=move || is_asking.set(true)>{t!("Erase data")}</Button>
        <Show when=move || is_asking.get()>
            <EraseDialog on_close=move || is_asking.set(false) />
        </Show>
    }
}

#[component]
fn EraseDialog(#[prop(into)] on_close: Callback<()>) -> impl IntoView {
    let (store, erases_posted) = (use_store(), RwSignal::new(false));
    let erase_here = move |note| {
        store.erase();
        history::reload_with_note(note);
    };
    let from_server = Action::new_local(move |()| async move {
        store.account.erase_from_server().await.map_err(|error| t!("Nothing was erased here. {error}", error))
    });
    on_success(from_server, move |()| erase_here(t!("Your data has been erased, here and on the leaderboards.")));
    let erase = move || match erases_posted.get() {
        false => erase_here(t!("Your data has been erased from this device.")),
        true => dispatch_once(from_server, ()),
    };
    let help = match store.account.state().syncs {
        true => {
            t!(
                "Your codes and groups go too, on every device. If they stay, only another device or a code can erase them."
            )
        }
        false => t!("Otherwise they stay on the leaderboards, and only an export of this device can erase them later."),
    };
    // A post whose answer was lost has left no public id here.
    let may_have_posted =
        store.identity.public_id().is_some() || store.outbox.all().iter().any(|(_, post)| post.may_be_posted);
    view! {
        <Dialog title=t!("Erase all your data?") on_close>
            <p>{t!("Your streak, history, games, settings and player key are removed from this device for good.")}</p>
            {(may_have_posted && store.account.has_network()).then(|| view! {
                <Switch name=t!("Erase my posted results first") help checked=erases_posted on_change=move |is_on| erases_posted.set(is_on) />
            })}
            <Outcome text=outcome_of(from_server, |_| "") />
            <div class="actions">
                <Button autofocus=true on_press=on_close>{t!("Cancel")}</Button>
                <Button variant=Variant::Primary on_press=erase>{t!("Erase data")}</Button>
            </div>
        </Dialog>
    }
}
