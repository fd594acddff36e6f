use leptos::prelude::*;

use crate::engine::Day;
use crate::links::Screen;
use crate::locale::t;
use crate::store::use_store;
use crate::ui::components::Link;

/// A panel's heading, with links to an earlier and a later day where there was a Daily. Each press counts, however
/// quick.
#[component]
pub fn DayPager(heading: String, earlier: Day, later: Day, to: Callback<Day, Screen>) -> impl IntoView {
    let today = use_store().today;
    let step = move |label: &'static str, day: Day| {
        // So that the other link never moves from under the finger.
        let spacer = move || view! { <span class="button small is-spacer">{label}</span> };
        view! {
            <Show when=move || (Day(1)..=today.get()).contains(&day) fallback=spacer>
                <Link class="button small" to=to.run(day)>{label}</Link>
            </Show>
        }
    };
    view! {
        <div class="panel-head">
            <h2>{heading}</h2>
            {step(t!("Earlier"), earlier)}
            {step(t!("next day" => "Later"), later)}
        </div>
    }
}
