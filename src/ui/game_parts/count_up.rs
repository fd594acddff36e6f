use leptos::prelude::*;

use crate::locale::grouped;
use crate::platform::clock;
use crate::ui::components::LiveText;
use crate::ui::hooks::{use_pace, use_ticker};

const COUNT_MS: u32 = 800;
const STEP_MS: u32 = 30;

/// A score that runs up to its value. Screen readers get the value alone.
#[component]
pub fn CountUp(score: i64) -> impl IntoView {
    let (pace, start) = (use_pace(), clock::steady_ms());
    let length = move || i64::from(pace.scale(COUNT_MS));
    let left = move || (length() - (clock::steady_ms() - start) as i64).max(0);
    let shown = use_ticker(
        STEP_MS,
        move || left() > 0,
        move || grouped(score - score * left().pow(2) / length().pow(2).max(1)),
    );
    view! {
        <div aria-hidden="true">
            <LiveText text=shown />
        </div>
        <span class="visually-hidden">{grouped(score)}</span>
    }
}
