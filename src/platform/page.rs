//! The page around the app: what the build and the boot script put there, and what they listen for.

use gloo_utils::{document, document_element, window};
use js_sys::Promise;
use wasm_bindgen::closure::Closure;
use wasm_bindgen_futures::{JsFuture, spawn_local};

use super::optional::{call, property};

/// An asset's address, from the `<meta>` that the build wrote for it.
pub fn asset(name: &str) -> Option<String> {
    document().query_selector(&format!("meta[name='asset:{name}']")).ok()??.get_attribute("content")
}

pub fn is_single_file() -> bool {
    document_element().has_attribute("data-single-file")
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

/// The path of the site's folder, with no final slash. Every screen lies directly in it.
pub fn base_path() -> String {
    let mut path = window().location().pathname().unwrap_or_default();
    path.truncate(path.rfind('/').unwrap_or(0));
    path
}

/// Whether the page is taller than the window.
pub fn overflows() -> bool {
    document_element().scroll_height() > document_element().client_height() + 1
}

/// Tells the page's boot script something.
pub fn dispatch(name: &str) {
    if let Ok(event) = web_sys::Event::new(name) {
        let _ = window().dispatch_event(&event);
    }
}

/// Runs `change` under a cross-fade where the browser has one, and at once where it does not.
pub fn cross_fade(change: impl FnOnce() + 'static) {
    const METHOD: &str = "startViewTransition";
    if property(&document(), METHOD).is_none() {
        return change();
    }
    let transition = call(&document(), METHOD, &Closure::once_into_js(change)).unwrap_or_default();
    // A fade that is cut short, by the next or by a hidden tab, still makes its change, but rejects this promise.
    let ready = JsFuture::from(Promise::resolve(&property(&transition, "ready").unwrap_or_default()));
    spawn_local(async { _ = ready.await });
}

/// The value of one of the style sheet's custom properties, under the theme in force.
pub fn token(name: &str) -> String {
    let style = window().get_computed_style(&gloo_utils::document_element()).ok().flatten();
    style.and_then(|style| style.get_property_value(name).ok()).unwrap_or_default()
}
