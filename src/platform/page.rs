//! The page around the app: what the build and the boot script put there, and what they listen for.

use std::fmt::Display;

use futures_util::FutureExt;
use gloo_timers::future::TimeoutFuture;
use gloo_utils::{document, document_element, window};
use js_sys::Promise;
use wasm_bindgen::closure::Closure;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::{JsFuture, future_to_promise, spawn_local};
use web_sys::HtmlDialogElement;

use super::optional::{call, property};

/// An asset's address, from the `<meta>` that the build wrote for it.
pub fn asset(name: &str) -> Option<String> {
    document().query_selector(&format!("meta[name='asset:{name}']")).ok()??.get_attribute("content")
}

pub fn is_single_file() -> bool {
    document_element().has_attribute("data-single-file")
}

/// What a screen's address follows in a link: the site's folder, or the single file and the start of a hash link.
pub fn site_address() -> String {
    let address = window().location().href().unwrap_or_default();
    let file = address.split(['?', '#']).next().unwrap_or_default();
    if is_single_file() { format!("{file}#/") } else { file[..file.rfind('/').map_or(0, |slash| slash + 1)].to_owned() }
}

/// The whole link to a screen, to pass on.
pub fn link_to(screen: impl Display) -> String {
    format!("{}{screen}", site_address())
}

/// The path of the site's folder, with no final slash. Every screen lies directly in it.
pub fn base_path() -> String {
    let mut path = window().location().pathname().unwrap_or_default();
    path.truncate(path.rfind('/').filter(|_| !is_single_file()).unwrap_or(0));
    path
}

pub fn open_dialog() -> Option<HtmlDialogElement> {
    Some(document().query_selector("dialog[open]").ok()??.unchecked_into())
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

/// Where the browser can, takes a picture of the page, and fades from it to what the caller draws straight afterwards.
pub async fn cross_fade() {
    let taken = Promise::new(&mut |resolve, _| {
        let go_on = resolve.clone();
        let change = Closure::once_into_js(move || {
            let _ = go_on.call0(&JsValue::NULL);
            future_to_promise(TimeoutFuture::new(0).map(|()| Ok(JsValue::NULL)))
        });
        let Ok(transition) = call(&document(), "startViewTransition", &change) else {
            return drop(resolve.call0(&JsValue::NULL));
        };
        // A fade that is cut short, by the next or by a hidden tab, still makes its change, but rejects this promise.
        let ready = JsFuture::from(Promise::resolve(&property(&transition, "ready").unwrap_or_default()));
        spawn_local(async { _ = ready.await });
    });
    let _ = JsFuture::from(taken).await;
}

/// The value of one of the style sheet's custom properties for an element of these classes, under the theme in force.
pub fn token(class: &str, name: &str) -> Result<String, JsValue> {
    let element = document().create_element("span")?;
    element.set_class_name(class);
    gloo_utils::body().append_child(&element)?;
    let value = window().get_computed_style(&element)?.map(|style| style.get_property_value(name));
    element.remove();
    value.unwrap_or(Ok(String::new()))
}
