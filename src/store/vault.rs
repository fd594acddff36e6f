//! Versioned values in the browser's storage. A value that cannot be written lives in memory for the visit, and one
//! that cannot be read is copied aside before anything can overwrite it.

use std::cell::RefCell;

use leptos::prelude::*;
use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::JsCast;

use crate::formats::envelope;
use crate::platform::listener::Listener;
use crate::platform::storage;

const PREFIX: &str = "wordkiln:";
const FAILURE: &str = "failure";

/// A write, or a removal, that storage refused.
#[derive(Clone)]
struct Unsaved {
    key: String,
    value: Option<String>,
    /// What storage held at the first refusal.
    replaces: Option<String>,
}

#[derive(Default)]
struct Memory {
    unsaved: Vec<Unsaved>,
    /// Keys that hold an unreadable value which there was no room to copy.
    guarded: Vec<String>,
    has_failed: bool,
    /// Readers subscribe to the part of a key before its first colon.
    topics: Vec<(String, ArcTrigger)>,
}

impl Memory {
    fn guards(&self, key: &str) -> bool {
        self.guarded.iter().any(|guarded| guarded == key)
    }
}

thread_local! {
    static MEMORY: RefCell<Memory> = RefCell::default();
}

fn topic(key: &str) -> ArcTrigger {
    let name = key.split(':').next().unwrap_or_default();
    MEMORY.with_borrow_mut(|memory| {
        if let Some((_, trigger)) = memory.topics.iter().find(|(topic, _)| topic == name) {
            return trigger.clone();
        }
        let trigger = ArcTrigger::new();
        memory.topics.push((name.to_owned(), trigger.clone()));
        trigger
    })
}

fn full(key: &str) -> String {
    [PREFIX, key].concat()
}

pub(super) fn raw(key: &str) -> Option<String> {
    topic(key).track();
    let unsaved = MEMORY.with_borrow(|memory| memory.unsaved.iter().find(|unsaved| unsaved.key == key).cloned());
    unsaved.map_or_else(|| storage::get(&full(key)), |unsaved| unsaved.value)
}

/// Stores a value, or with `None` removes it. Says whether the change will outlive the visit.
pub(super) fn put(key: &str, value: Option<String>) -> bool {
    let (stored, is_first_failure) = MEMORY.with_borrow_mut(|memory| {
        let stored = !memory.guards(key)
            && value.as_ref().map_or_else(|| storage::remove(&full(key)), |value| storage::set(&full(key), value));
        let earlier = memory.unsaved.iter().position(|unsaved| unsaved.key == key).map(|at| memory.unsaved.remove(at));
        if !stored {
            let replaces = earlier.map_or_else(|| storage::get(&full(key)), |earlier| earlier.replaces);
            memory.unsaved.push(Unsaved { key: key.to_owned(), value, replaces });
        }
        (stored, !stored && !std::mem::replace(&mut memory.has_failed, true))
    });
    topic(key).notify();
    if is_first_failure {
        topic(FAILURE).notify();
    }
    stored
}

/// Storage may have found room since it refused. What another tab has stored meanwhile stands.
pub(super) fn retry_unsaved() {
    for Unsaved { key, value, replaces } in MEMORY.with_borrow(|memory| memory.unsaved.clone()) {
        if storage::get(&full(&key)) == replaces {
            put(&key, value);
        }
    }
}

pub(super) fn read<T: DeserializeOwned>(key: &str) -> Option<T> {
    let value = envelope::open(key, &raw(key)?);
    if value.is_none() {
        set_aside(key);
    }
    value
}

pub(super) fn write(key: &str, value: &impl Serialize) -> bool {
    put(key, Some(envelope::seal(value)))
}

pub(super) fn remove(key: &str) {
    put(key, None);
}

/// Keeps a copy of a value as `aside:<n>:<key>`. The original stays until a write replaces it.
pub(super) fn set_aside(key: &str) {
    let Some(value) = storage::get(&full(key)).filter(|_| !MEMORY.with_borrow(|memory| memory.guards(key))) else {
        return;
    };
    let is_free_or_same = |place: &String| storage::get(place).is_none_or(|held| held == value);
    let place = (1u32..).map(|number| full(&format!("aside:{number}:{key}"))).find(is_free_or_same);
    if !place.is_some_and(|place| storage::set(&place, &value)) {
        MEMORY.with_borrow_mut(|memory| memory.guarded.push(key.to_owned()));
    }
}

/// The keys that begin with `prefix`, in no order.
pub(super) fn keys(prefix: &str) -> Vec<String> {
    topic(prefix).track();
    let mut keys: Vec<String> = storage::keys(&full(prefix)).iter().map(|key| key[PREFIX.len()..].to_owned()).collect();
    MEMORY.with_borrow(|memory| {
        for Unsaved { key, value, .. } in memory.unsaved.iter().filter(|unsaved| unsaved.key.starts_with(prefix)) {
            keys.retain(|other| other != key);
            keys.extend(value.as_ref().map(|_| key.clone()));
        }
    });
    keys
}

/// The numbers that follow `prefix` in keys, rising.
pub(super) fn numbers(prefix: &str) -> Vec<u64> {
    let mut numbers: Vec<u64> = keys(prefix).iter().filter_map(|key| key[prefix.len()..].parse().ok()).collect();
    numbers.sort_unstable();
    numbers
}

pub(super) fn remove_all(prefix: &str) {
    keys(prefix).iter().for_each(|key| remove(key));
}

/// Whether anything could not be saved during this visit.
pub fn has_failed() -> bool {
    topic(FAILURE).track();
    MEMORY.with_borrow(|memory| memory.has_failed)
}

pub(super) fn follow_other_tabs() {
    let on_change = |event: web_sys::Event| match event.unchecked_into::<web_sys::StorageEvent>().key() {
        Some(key) => key.strip_prefix(PREFIX).into_iter().for_each(|key| topic(key).notify()),
        None => MEMORY.with_borrow(|memory| memory.topics.clone()).iter().for_each(|(_, trigger)| trigger.notify()),
    };
    Listener::on_window("storage", Box::new(on_change)).forever();
}
