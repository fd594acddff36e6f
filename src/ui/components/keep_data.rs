use leptos::prelude::*;

use super::button::Button;
use crate::locale::t;
use crate::platform::files;
use crate::store::use_store;

/// Where asking for lasting storage raises a prompt, this explains it, and lets the player pick the moment.
#[component]
pub fn KeepDataOffer(class: &'static str) -> impl IntoView {
    let ui_state = use_store().ui_state;
    let ask = move || {
        files::ask_to_persist();
        ui_state.update(|state| state.storage_offered = true);
    };
    view! {
        <Show when=move || files::persisting_prompts() && !ui_state.get().storage_offered>
            <div class=class>
                <p>
                    {t!("This browser may clear a site’s data when the disk runs low. It can keep your streak and games for \
                    good, and will ask you to allow that.")}
                </p>
                <Button small=true on_press=ask>{t!("Keep my data")}</Button>
            </div>
        </Show>
    }
}
