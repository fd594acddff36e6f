use leptos::ev::SubmitEvent;
use leptos::html::Form;
use leptos::prelude::*;

use super::button::SubmitButton;
use super::text::Outcome;
use crate::ui::hooks::bring_into_view;

/// Its children are its fields.
#[component]
pub fn TextForm(
    #[prop(into)] submit: String,
    #[prop(into)] on_submit: Callback<()>,
    #[prop(into)] outcome: Signal<String>,
    children: Children,
) -> impl IntoView {
    let on_submit = move |event: SubmitEvent| {
        event.prevent_default();
        on_submit.run(());
    };
    // Enter can be pressed while the foot of the form is below the edge of the screen.
    let form = NodeRef::<Form>::new();
    let show_outcome = move || form.get_untracked()?.last_element_child().inspect(bring_into_view);
    Effect::watch(move || outcome.get(), move |text, _, _| _ = (!text.is_empty()).then(show_outcome), false);
    view! {
        <form class="name-form" node_ref=form on:submit=on_submit>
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
