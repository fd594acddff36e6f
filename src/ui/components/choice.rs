use leptos::prelude::*;

/// A checkbox with a name and a line of help.
#[component]
pub fn Switch(
    #[prop(into)] name: String,
    #[prop(into)] help: String,
    #[prop(into)] checked: Signal<bool>,
    /// With none it is disabled.
    #[prop(optional, into)]
    on_change: Option<Callback<(bool,)>>,
) -> impl IntoView {
    view! {
        <label class="checkbox">
            <input
                type="checkbox"
                disabled=on_change.is_none()
                prop:checked=checked
                on:change:target=move |event| _ = on_change.map(|change| change.run((event.target().checked(),)))
            />
            <span>{name}</span>
            <span class="fine-print">{help}</span>
        </label>
    }
}

#[component]
pub fn Radio(
    #[prop(into)] group: String,
    #[prop(into)] checked: Signal<bool>,
    #[prop(into)] on_choose: Callback<()>,
    children: Children,
) -> impl IntoView {
    view! {
        <label class="radio">
            <input type="radio" name=group prop:checked=checked on:change=move |_| on_choose.run(()) />
            {children()}
        </label>
    }
}
