//! The few things that are done to elements directly, because no signal describes them.

use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlElement};

use super::{call, document, object, page, property, window};

pub fn focus(selector: &str) {
    if let Some(element) = page::find(selector) {
        let _ = call(&element, "focus", &object(&[("preventScroll", true.into())]));
    }
}

/// Scrolls an element to the top of the window, and gives it focus.
pub fn bring_up(selector: &str) {
    page::find(selector).iter().for_each(Element::scroll_into_view);
    focus(selector);
}

pub fn has_focus(selector: &str) -> bool {
    document().active_element().is_some_and(|element| element.matches(selector).unwrap_or(false))
}

/// The event's target, or its nearest ancestor, that matches.
pub fn target(event: &Event, selector: &str) -> Option<Element> {
    event.target()?.dyn_into::<Element>().ok()?.closest(selector).ok()?
}

/// What a field holds.
pub fn value(selector: &str) -> String {
    page::find(selector).and_then(|field| property(&field, "value")?.as_string()).unwrap_or_default()
}

pub fn select_text(selector: &str) {
    if let Some(field) = page::find(selector) {
        let _ = call(&field, "select", &wasm_bindgen::JsValue::UNDEFINED);
    }
}

/// Adds a `<div>` as the last child.
pub fn append(parent: &Element, class: &str) -> Option<Element> {
    let child = document().create_element("div").ok()?;
    set(&child, "class", class);
    parent.append_child(&child).ok()?;
    Some(child)
}

pub fn set(element: &Element, attribute: &str, value: &str) {
    let _ = element.set_attribute(attribute, value);
}

pub fn set_style(element: &Element, name: &str, value: &str) {
    let _ = element.unchecked_ref::<HtmlElement>().style().set_property(name, value);
}

/// The value of a custom property of the page.
pub fn token(name: &str) -> Option<String> {
    window().get_computed_style(&document().document_element()?).ok()??.get_property_value(name).ok()
}

/// The middle of an element, in the viewport.
pub fn centre(element: &Element) -> (f64, f64) {
    let rect = element.get_bounding_client_rect();
    (rect.left() + rect.width() / 2.0, rect.top() + rect.height() / 2.0)
}

/// Plays the CSS animation that `data-pulse="name"` selects, from its start.
pub fn pulse(element: &Element, name: &str) {
    let _ = element.remove_attribute("data-pulse");
    // Reading a size makes the browser notice the removal.
    element.client_width();
    set(element, "data-pulse", name);
}

/// Replaces what an element holds with a new `<span>`, whose CSS animation therefore plays.
pub fn flash(selector: &str, text: &str) {
    if let (Some(host), Ok(span)) = (page::find(selector), document().create_element("span")) {
        span.set_text_content(Some(text));
        host.replace_children_with_node_1(&span);
    }
}

pub fn empty(selector: &str) {
    page::find(selector).iter().for_each(|host| host.set_text_content(None));
}

/// Keeps Tab inside a dialog, which browsers would let out to their own toolbar.
pub fn wrap_tab(dialog: &Element, backwards: bool) -> Option<()> {
    let stops = dialog.query_selector_all("button, input, textarea, a[href]").ok()?;
    let (first, last) = (stops.item(0)?, stops.item(stops.length() - 1)?);
    let (edge, other) = if backwards { (first, last) } else { (last, first) };
    document().active_element().filter(|focused| edge == **focused)?;
    other.unchecked_into::<HtmlElement>().focus().ok()
}
