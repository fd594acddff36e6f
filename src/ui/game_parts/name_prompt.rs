use leptos::prelude::*;

use crate::store::use_store;
use crate::ui::components::NameForm;

/// Asks for a name, once, on the card of the first Daily that carries it.
#[component]
pub fn NamePrompt() -> impl IntoView {
    let store = use_store();
    let is_due = !store.ui_state.get().name_offered && store.settings.get().post && store.account.has_network();
    is_due.then(|| {
        store.ui_state.update(|state| state.name_offered = true);
        view! {
            <div class="name-prompt">
                <p class="fine-print">"Sign your work. Your result goes by this name."</p>
                <NameForm saves_on_leaving=true />
            </div>
        }
    })
}
