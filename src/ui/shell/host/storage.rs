//! `localStorage`, under Wordkiln's prefix.

use gloo_storage::{LocalStorage, Storage};
use js_sys::JsString;
use leptos::prelude::window;
use serde_json::value::RawValue;

use crate::store::host::KeyValues;

pub const PREFIX: &str = "wordkiln:";

/// Where the browser denies the page its storage, gloo-storage would panic, so this is empty and refuses every write.
pub struct Local {
    is_allowed: bool,
}

impl Local {
    pub fn probe() -> Self {
        let storage = window().local_storage().ok().flatten();
        Self { is_allowed: storage.is_some_and(|storage| storage.get_item(PREFIX).is_ok()) }
    }
}

impl KeyValues for Local {
    fn get(&self, key: &str) -> Option<String> {
        self.is_allowed.then(LocalStorage::raw)?.get_item(&prefixed(key)).ok()?
    }

    fn set(&self, key: &str, json: &RawValue) -> bool {
        self.is_allowed && LocalStorage::set(prefixed(key), json).is_ok()
    }

    fn copy(&self, from: &str, to: &str) -> bool {
        self.get(from).is_some_and(|text| LocalStorage::raw().set_item(&prefixed(to), &text).is_ok())
    }

    fn remove(&self, key: &str) {
        if self.is_allowed {
            LocalStorage::delete(prefixed(key));
        }
    }

    fn keys(&self, start: &str) -> Vec<String> {
        if !self.is_allowed {
            return Vec::new();
        }
        // Sifted as JavaScript's strings, so that only the wanted ones are copied in.
        let (names, start) = (js_sys::Object::keys(&LocalStorage::raw()), JsString::from(prefixed(start)));
        let wanted = names.iter().map(JsString::from).filter(|name| name.slice(0, start.length()) == start);
        wanted.map(|name| String::from(name).split_off(PREFIX.len())).collect()
    }
}

fn prefixed(key: &str) -> String {
    [PREFIX, key].concat()
}
