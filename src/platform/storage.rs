//! `localStorage`, any call to which may throw.

use wasm_bindgen::JsValue;

use super::{call, property, window};

fn local() -> Option<web_sys::Storage> {
    window().local_storage().ok()?
}

pub fn get(key: &str) -> Option<String> {
    local()?.get_item(key).ok()?
}

/// Says whether the value was stored.
pub fn set(key: &str, value: &str) -> bool {
    local().is_some_and(|storage| storage.set_item(key, value).is_ok())
}

/// Says whether the key is gone.
pub fn remove(key: &str) -> bool {
    local().is_some_and(|storage| storage.remove_item(key).is_ok())
}

/// The keys that begin with `prefix`.
pub fn keys(prefix: &str) -> Vec<String> {
    let names = local().and_then(|storage| js_sys::Reflect::own_keys(&storage).ok()).unwrap_or_default();
    names.iter().filter_map(|name| name.as_string()).filter(|key| key.starts_with(prefix)).collect()
}

/// Asks the browser not to evict the site's data when the disk runs low.
pub fn ask_to_persist() {
    if let Some(manager) = property(&window().navigator(), "storage") {
        let _ = call(&manager, "persist", &JsValue::UNDEFINED);
    }
}
