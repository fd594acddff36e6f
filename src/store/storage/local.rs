//! `localStorage`, under Wordkiln's prefix.

use gloo_storage::{LocalStorage, Storage};
use js_sys::JsString;
use leptos::prelude::window;
use serde_json::value::RawValue;

pub const PREFIX: &str = "wordkiln:";

/// Proof that the browser lets the page use its storage. gloo-storage panics where it does not.
#[derive(Clone, Copy)]
pub struct Local(());

impl Local {
    pub fn probe() -> Option<Self> {
        window().local_storage().ok()??.get_item(PREFIX).ok().map(|_| Self(()))
    }

    /// As text, since a damaged value need not be JSON and must still be kept.
    pub fn get(self, key: &str) -> Option<String> {
        LocalStorage::raw().get_item(&prefixed(key)).ok()?
    }

    /// Says whether there was room.
    pub fn set(self, key: &str, json: &RawValue) -> bool {
        LocalStorage::set(prefixed(key), json).is_ok()
    }

    /// Says whether there was room.
    pub fn set_text(self, key: &str, text: &str) -> bool {
        LocalStorage::raw().set_item(&prefixed(key), text).is_ok()
    }

    pub fn remove(self, key: &str) {
        LocalStorage::delete(prefixed(key));
    }

    /// Those that begin with `start`, in no order.
    pub fn keys(self, start: &str) -> Vec<String> {
        // Sifted as JavaScript's strings, so that only the wanted ones are copied in.
        let (names, start) = (js_sys::Object::keys(&LocalStorage::raw()), JsString::from(prefixed(start)));
        let wanted = names.iter().map(JsString::from).filter(|name| name.slice(0, start.length()) == start);
        wanted.map(|name| String::from(name).split_off(PREFIX.len())).collect()
    }
}

fn prefixed(key: &str) -> String {
    [PREFIX, key].concat()
}
