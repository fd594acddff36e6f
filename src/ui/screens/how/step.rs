use leptos::prelude::*;

/// Its children illustrate it.
#[component]
pub fn Step(title: &'static str, text: &'static str, #[prop(optional)] children: Option<Children>) -> impl IntoView {
    view! {
        <li class="step">
            <h3>{title}</h3>
            <p>{text}</p>
            {children.map(|children| children())}
        </li>
    }
}
