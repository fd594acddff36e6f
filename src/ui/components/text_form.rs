use leptos::ev::SubmitEvent;
use leptos::prelude::*;

use super::button::SubmitButton;
use super::text::Outcome;

/// Its children are its fields.
#[component]
pub fn TextForm(
    #[prop(into)] submit: String,
    #[prop(into)] on_submit: Callback<()>,
    outcome: RwSignal<String>,
    children: Children,
) -> impl IntoView {
    let on_submit = move |event: SubmitEvent| {
        event.prevent_default();
        on_submit.run(());
    };
    view! {
        <form class="name-form" on:submit=on_submit>
            {children()}
            <div class="actions">
                <SubmitButton>{submit}</SubmitButton>
            </div>
            <Outcome text=outcome />
        </form>
    }
}

#[component]
pub fn TextField(id: &'static str, label: &'static str, value: RwSignal<String>) -> impl IntoView {
    view! {
        <label for=id>{label}</label>
        <input id=id type="text" autocomplete="off" spellcheck="false" required bind:value=value />
    }
}
