use leptos::prelude::*;

use crate::engine::Day;
use crate::store::use_store;
use crate::ui::components::ButtonLink;

/// A panel's heading, with links to an earlier and a later day where there was a Daily.
#[component]
pub fn DayPager(heading: String, earlier: Day, later: Day, href: Callback<Day, String>) -> impl IntoView {
    let today = use_store().today;
    let step = move |label: &'static str, day: Day| {
        view! {
            <Show when=move || (Day(1)..=today.get()).contains(&day)>
                <ButtonLink small=true href=href.run(day)>{label}</ButtonLink>
            </Show>
        }
    };
    view! {
        <div class="panel-head">
            <h2>{heading}</h2>
            {step("Earlier", earlier)}
            {step("Later", later)}
        </div>
    }
}
