use leptos::prelude::*;

use crate::formats::isolated;
use crate::locale::t;
use crate::store::use_store;
use crate::ui::components::{Button, Dialog, LiveText, NameForm, Variant};

/// Offers a name, once, on the card of the first Daily that is posted.
#[component]
pub fn NamePrompt() -> impl IntoView {
    let store = use_store();
    let is_due = !store.ui_state.get().name_offered && store.settings.get().post && store.account.has_network();
    is_due.then(|| {
        store.ui_state.update(|state| state.name_offered = true);
        let is_open = RwSignal::new(false);
        let text = move || {
            let name = store.identity.player().map(|player| player.name).unwrap_or_default();
            t!("Your results are posted as {name}.", name = isolated(&name))
        };
        let label = move || if store.identity.chosen_name().is_some() { t!("Change it") } else { t!("Choose a name") };
        view! {
            <div class="name-prompt">
                <p class="fine-print"><LiveText text /></p>
                <Button variant=Variant::Plain small=true on_press=move || is_open.set(true)>{label}</Button>
            </div>
            <Show when=move || is_open.get()>
                <Dialog title=t!("Your name") on_close=move || is_open.set(false)>
                    <p>
                        {t!("Finished games are posted to the leaderboard under this name. You can turn that off in \
                        Settings.")}
                    </p>
                    <NameForm />
                    <Button autofocus=true on_press=move || is_open.set(false)>{t!("Close")}</Button>
                </Dialog>
            </Show>
        }
    })
}
