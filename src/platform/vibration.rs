use gloo_utils::window;

use super::optional::{call, property};

pub fn is_supported() -> bool {
    property(&window().navigator(), "vibrate").is_some()
}

/// Buzzes and rests in turn, for so many milliseconds each.
pub fn buzz(pattern: &[u8]) {
    let pattern: js_sys::Array = pattern.iter().map(|&ms| wasm_bindgen::JsValue::from(ms)).collect();
    let _ = call(&window().navigator(), "vibrate", &pattern);
}
