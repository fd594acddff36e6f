//! Properties and methods that some browsers lack, where a typed call would throw.

use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;

pub fn property(object: &JsValue, name: &str) -> Option<JsValue> {
    js_sys::Reflect::get(object, &name.into()).ok().filter(|value| !value.is_undefined() && !value.is_null())
}

pub fn call(object: &JsValue, method: &str, argument: &JsValue) -> Result<JsValue, JsValue> {
    property(object, method).ok_or(JsValue::UNDEFINED)?.unchecked_into::<js_sys::Function>().call1(object, argument)
}

/// Calls a method that gives a promise, and waits for it.
pub async fn call_async(object: &JsValue, method: &str, argument: &JsValue) -> Result<JsValue, JsValue> {
    JsFuture::from(js_sys::Promise::resolve(&call(object, method, argument)?)).await
}
