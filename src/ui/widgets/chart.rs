use leptos::prelude::*;

use super::{block, span};
use crate::formats::grouped;

pub struct Bar {
    pub label: String,
    pub value: u32,
    /// What a screen reader says.
    pub description: String,
    /// A glaze, or `is-yours`.
    pub class: String,
}

/// `class` is `rows` or `columns`.
pub fn bars(class: &str, bars: Vec<Bar>) -> AnyView {
    let most = bars.iter().map(|bar| u64::from(bar.value)).max().unwrap_or(0).max(1);
    let bar = |bar: Bar| {
        let share = format!("{}%", u64::from(bar.value) * 100 / most);
        let track = block("bar-track", vec![span("bar-fill", ""), span("bar-value", &grouped(bar.value.into()))]);
        view! {
            <div
                class=format!("bar {}", bar.class)
                role="img"
                tabindex="0"
                aria-label=bar.description
                style=("--share", share)
            >
                {span("bar-label", &bar.label)}
                {track}
            </div>
        }
        .into_any()
    };
    block(&format!("chart chart-{class}"), bars.into_iter().map(bar).collect())
}
