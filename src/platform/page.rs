//! The page around the app: its address, its assets and its root element.

use wasm_bindgen::JsValue;
use wasm_bindgen::closure::Closure;
use web_sys::{Element, MediaQueryList};

use super::{call, document, window};

pub fn find(selector: &str) -> Option<Element> {
    document().query_selector(selector).ok()?
}

/// An asset's address, from the `<meta>` that the build wrote for it.
pub fn asset(name: &str) -> Option<String> {
    find(&format!("meta[name='asset:{name}']"))?.get_attribute("content")
}

pub fn is_single_file() -> bool {
    find("html[data-single-file]").is_some()
}

/// Sets, or with `None` removes, an attribute of `<html>`.
pub fn set_root_attribute(name: &str, value: Option<&str>) {
    if let Some(root) = document().document_element() {
        let _ = match value {
            Some(value) => root.set_attribute(name, value),
            None => root.remove_attribute(name),
        };
    }
}

pub fn set_title(title: &str) {
    document().set_title(title);
}

pub fn media(query: &str) -> Option<MediaQueryList> {
    window().match_media(query).ok()?
}

pub fn is_hidden() -> bool {
    document().hidden()
}

/// The address's path, query and fragment.
pub fn location() -> [String; 3] {
    let location = window().location();
    [location.pathname(), location.search(), location.hash()].map(Result::unwrap_or_default)
}

/// The site's own address, without the screen: its folder, or the single file.
pub fn site_address() -> String {
    let mut address = window().location().href().unwrap_or_default();
    address.truncate(address.find(['?', '#']).unwrap_or(address.len()));
    if !is_single_file() {
        address.truncate(address.rfind('/').map_or(0, |slash| slash + 1));
    }
    address
}

/// Reloads, and leaves a note for the new page. It travels in the tab's history, so it needs no storage.
pub fn reload_with_note(note: &str) {
    let _ = window().history().and_then(|history| history.replace_state(&note.into(), ""));
    let _ = window().location().reload();
}

pub fn take_reload_note() -> Option<String> {
    let history = window().history().ok()?;
    let note = history.state().ok()?.as_string()?;
    let _ = history.replace_state(&JsValue::NULL, "");
    Some(note)
}

/// Tells the page's boot script something.
pub fn dispatch(name: &str) {
    if let Ok(event) = web_sys::Event::new(name) {
        let _ = window().dispatch_event(&event);
    }
}

/// Runs `change` under a cross-fade where the browser has one, and at once where it does not.
pub fn cross_fade(change: fn()) {
    if call(&document(), "startViewTransition", &Closure::once_into_js(change)).is_err() {
        change();
    }
}

/// Follows a hash link.
pub fn go(hash: &str) {
    let _ = window().location().set_hash(hash);
}

pub fn go_back() {
    let _ = window().history().and_then(|history| history.back());
}

pub fn scroll_to_top() {
    window().scroll_to_with_x_and_y(0.0, 0.0);
}
