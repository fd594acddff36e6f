use leptos::prelude::*;

use super::{span, text};

/// The shapes are masks in icons.css.
pub fn icon(name: &str) -> AnyView {
    span(&format!("icon icon-{name}"), "")
}

pub fn button(label: &str, class: &str, press: impl Fn() + 'static) -> AnyView {
    fn erased(label: &str, class: &str, press: Box<dyn Fn()>) -> AnyView {
        view! {
            <button type="button" class=format!("button {class}") on:click=move |_| press()>{label.to_owned()}</button>
        }
        .into_any()
    }
    erased(label, class, Box::new(press))
}

pub fn link(label: &str, class: &str, href: &str) -> AnyView {
    view! { <a class=class.to_owned() href=href.to_owned()>{label.to_owned()}</a> }.into_any()
}

/// A button beside the board: an icon over a label, which may end in a count.
pub fn tool(
    name: &str,
    label: &str,
    count: Option<fn() -> String>,
    is_enabled: fn() -> bool,
    press: impl Fn() + 'static,
) -> AnyView {
    let press_if_enabled = move || {
        if is_enabled() {
            press();
        }
    };
    explaining_tool(name, label, count, is_enabled, Box::new(press_if_enabled))
}

/// A tool that is pressed even while it is disabled, so that `press` can say why it does nothing.
pub fn explaining_tool(
    name: &str,
    label: &str,
    count: Option<fn() -> String>,
    is_enabled: fn() -> bool,
    press: Box<dyn Fn()>,
) -> AnyView {
    let label = label.to_owned();
    let label = text(move || count.map_or_else(|| label.clone(), |count| format!("{label} {}", count())));
    custom_tool(name, icon(name), label, is_enabled, press)
}

/// Disabled, it only looks and reads so: it keeps its focus, and can be pressed.
pub fn custom_tool(
    name: &str,
    picture: AnyView,
    label: AnyView,
    is_enabled: fn() -> bool,
    press: Box<dyn Fn()>,
) -> AnyView {
    let disabled = move || (!is_enabled()).then_some("true");
    view! {
        <button type="button" class=format!("tool tool-{name}") aria-disabled=disabled on:click=move |_| press()>
            {picture}
            <span class="tool-label">{label}</span>
        </button>
    }
    .into_any()
}

/// Links to the sibling views of a screen: label, address, and whether it is the one shown.
pub fn switcher(label: &'static str, class: &str, options: Vec<(&str, String, bool)>) -> AnyView {
    let option = |(label, href, is_current): (&str, String, bool)| {
        view! { <a href=href aria-current=is_current.then_some("true")>{label.to_owned()}</a> }.into_any()
    };
    let options: Vec<_> = options.into_iter().map(option).collect();
    view! { <nav class=class.to_owned() aria-label=label>{options}</nav> }.into_any()
}

/// A labelled checkbox or, given its group, a radio button. With no `choose` it is disabled.
pub fn choice(
    group: Option<&'static str>,
    label: Vec<AnyView>,
    is_chosen: Box<dyn Fn() -> bool + Send + Sync>,
    choose: Option<Box<dyn Fn(bool)>>,
) -> AnyView {
    let (kind, disabled) = (if group.is_some() { "radio" } else { "checkbox" }, choose.is_none());
    let on_change = move |event| choose.iter().for_each(|choose| choose(event_target_checked(&event)));
    view! {
        <label class=kind>
            <input type=kind name=group disabled=disabled prop:checked=is_chosen on:change=on_change />
            {label}
        </label>
    }
    .into_any()
}
