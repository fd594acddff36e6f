use leptos::prelude::*;

use super::link::Link;
use crate::links::Screen;

#[derive(Clone, Copy, Default)]
pub enum Variant {
    #[default]
    Ordinary,
    Primary,
    Honey,
    Danger,
    /// Looks like a link.
    Plain,
}

fn class(variant: Variant, small: bool) -> String {
    let variant = match variant {
        Variant::Ordinary => "",
        Variant::Primary => " primary",
        Variant::Honey => " honey",
        Variant::Danger => " danger",
        Variant::Plain => " plain",
    };
    format!("button{variant}{}", if small { " small" } else { "" })
}

#[component]
pub fn Button(
    #[prop(optional)] variant: Variant,
    #[prop(optional)] small: bool,
    /// It takes focus as its dialog opens.
    #[prop(optional)]
    autofocus: bool,
    #[prop(into)] on_press: Callback<()>,
    children: Children,
) -> impl IntoView {
    view! {
        <button
            type="button"
            class=class(variant, small)
            autofocus=autofocus
            data-once=""
            on:click=move |_| on_press.run(())
        >
            {children()}
        </button>
    }
}

/// A link that looks like a button.
#[component]
pub fn ButtonLink(
    #[prop(into)] to: Signal<Screen>,
    #[prop(optional)] variant: Variant,
    #[prop(optional)] small: bool,
    children: Children,
) -> impl IntoView {
    view! { <Link to class=class(variant, small) attr:data-once="" children /> }
}

/// A form's main button.
#[component]
pub fn SubmitButton(children: Children) -> impl IntoView {
    view! { <button type="submit" class=class(Variant::Primary, false)>{children()}</button> }
}
