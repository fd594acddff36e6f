use leptos::prelude::*;

/// A large value under its label.
#[component]
pub fn Figure(label: &'static str, children: Children) -> impl IntoView {
    view! {
        <div class="figure">
            <span class="figure-label">{label}</span>
            <div class="figure-value" translate="no">{children()}</div>
        </div>
    }
}

#[component]
pub fn Legend(children: Children) -> impl IntoView {
    view! { <div class="legend">{children()}</div> }
}

/// A small sample, given by its classes, beside what it means.
#[component]
pub fn LegendKey(sample: &'static str, meaning: &'static str) -> impl IntoView {
    view! {
        <div>
            <span class=sample />
            <span>{meaning}</span>
        </div>
    }
}
