//! The browser, one thin file for each of its services. Nothing here knows about the games.

pub mod audio;
pub mod clipboard;
pub mod clock;
pub mod elements;
pub mod files;
pub mod http;
pub mod listener;
pub mod page;
pub mod random;
pub mod storage;
pub mod timer;
pub mod vibration;
pub mod worker;

use wasm_bindgen::{JsCast, JsValue, UnwrapThrowExt};

fn window() -> web_sys::Window {
    web_sys::window().unwrap_throw()
}

fn document() -> web_sys::Document {
    window().document().unwrap_throw()
}

/// A property that some browsers lack.
fn property(object: &JsValue, name: &str) -> Option<JsValue> {
    js_sys::Reflect::get(object, &name.into()).ok().filter(|value| !value.is_undefined() && !value.is_null())
}

/// Calls a method that some browsers lack.
fn call(object: &JsValue, method: &str, argument: &JsValue) -> Result<JsValue, JsValue> {
    property(object, method).ok_or(JsValue::UNDEFINED)?.unchecked_into::<js_sys::Function>().call1(object, argument)
}

fn object(fields: &[(&str, JsValue)]) -> JsValue {
    let object = js_sys::Object::new();
    for (name, value) in fields {
        let _ = js_sys::Reflect::set(&object, &(*name).into(), value);
    }
    object.into()
}

async fn settled(promise: JsValue) -> Result<JsValue, JsValue> {
    wasm_bindgen_futures::JsFuture::from(js_sys::Promise::resolve(&promise)).await
}
