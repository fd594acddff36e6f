use leptos::prelude::*;

use crate::engine::Mode;
use crate::locale::t;
use crate::ui::components::Switch;

#[component]
pub fn DailiesThatCount(modes: RwSignal<Vec<Mode>>, help: &'static str) -> impl IntoView {
    let switch = move |mode: Mode| {
        let choose = move |counts: bool| {
            modes.write().retain(|&other| other != mode);
            modes.write().extend(counts.then_some(mode));
        };
        view! { <Switch name=mode.full_name() help="" checked=move || modes.read().contains(&mode) on_change=choose /> }
    };
    view! {
        <fieldset>
            <legend>{t!("Dailies that count")}</legend>
            {Mode::dailies().map(switch).collect_view()}
            <p class="fine-print">{help}</p>
        </fieldset>
    }
}
