use leptos::prelude::*;

use super::text::LiveText;
use crate::formats::clock_time;
use crate::locale::t;
use crate::platform::clock;
use crate::ui::hooks::use_ticker;

#[component]
pub fn Countdown() -> impl IntoView {
    let left = use_ticker(1000, || true, || clock_time(u64::from(clock::ms_until_midnight()).next_multiple_of(1000)));
    view! {
        <div class="countdown">
            <LiveText text=move || t!("Next Daily in {time}", time = left.get()) />
        </div>
    }
}
