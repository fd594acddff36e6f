//! Versioned values by key. Reading one subscribes to its group, and a write from any tab wakes the group's readers.
//!
//! A value that cannot be written lives in memory for the visit, and one that cannot be read is copied aside before
//! anything can overwrite it.

use std::collections::HashMap;

use gloo_timers::callback::Timeout;
use leptos::ev;
use leptos::prelude::*;
use leptos::reactive::diagnostics::SpecialNonReactiveZone;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::value::RawValue;
use strum::EnumCount;

use super::local::{Local, PREFIX};
use crate::formats::{Group, Key, envelope};

/// Another tab's import brings thousands of changes, so the readers of a large group wait for a lull this long.
const LULL_MS: u32 = 100;

/// Frees what it can, for a value of this group that does not fit.
type MakeRoom = Box<dyn Fn(Group) + Send + Sync>;

/// A write, or a removal, that storage refused.
struct Unsaved {
    json: Option<Box<RawValue>>,
    /// What storage held at the first refusal.
    replaces: Option<String>,
}

#[derive(Default)]
struct Memory {
    unsaved: HashMap<Key, Unsaved>,
    /// Keys that hold an unreadable value which there was no room to copy.
    guarded: Vec<Key>,
}

#[derive(Clone, Copy)]
pub struct Storage {
    local: Option<Local>,
    memory: StoredValue<Memory>,
    changes: StoredValue<[Trigger; Group::COUNT]>,
    has_failed: RwSignal<bool>,
    make_room: StoredValue<Option<MakeRoom>>,
    lulls: StoredValue<[Option<Timeout>; Group::COUNT], LocalStorage>,
}

impl Storage {
    pub fn new() -> Self {
        let storage = Self {
            local: Local::probe(),
            memory: StoredValue::new(Memory::default()),
            changes: StoredValue::new(std::array::from_fn(|_| Trigger::new())),
            has_failed: RwSignal::new(false),
            make_room: StoredValue::new(None),
            lulls: StoredValue::new_local(Default::default()),
        };
        window_event_listener(ev::storage, move |event| storage.follow_other_tab(event.key()));
        window_event_listener(ev::pagehide, move |_| storage.retry_unsaved());
        window_event_listener(ev::visibilitychange, move |_| storage.retry_unsaved());
        storage
    }

    /// Whether anything could not be saved during this visit.
    pub fn has_failed(self) -> bool {
        self.has_failed.get()
    }

    pub fn is_all_saved(self) -> bool {
        self.memory.read_value().unsaved.is_empty()
    }

    /// `make_room` is called with the group of a value that does not fit, which is then tried once more.
    pub fn when_full(self, make_room: impl Fn(Group) + Send + Sync + 'static) {
        self.make_room.set_value(Some(Box::new(make_room)));
    }

    pub fn read<T: DeserializeOwned>(self, key: &Key) -> Option<T> {
        let value = envelope::open(&key.to_string(), &self.text(key)?);
        if value.is_none() {
            self.set_aside(key);
        }
        value
    }

    /// A value as it is stored.
    pub fn text(self, key: &Key) -> Option<String> {
        self.track(key.group);
        match self.memory.read_value().unsaved.get(key) {
            Some(unsaved) => unsaved.json.as_ref().map(|json| json.get().to_owned()),
            None => self.held(key),
        }
    }

    /// Says whether the value will outlive the visit.
    pub fn write(self, key: &Key, value: &impl Serialize) -> bool {
        self.put(key, Some(envelope::seal(value)))
    }

    pub fn remove(self, key: &Key) {
        self.put(key, None);
    }

    /// In no order.
    pub fn keys(self, group: Group) -> Vec<Key> {
        self.track(group);
        let unsaved = &self.memory.read_value().unsaved;
        let held = self.local.map(|local| local.keys(group.into())).unwrap_or_default();
        let saved = held.iter().filter_map(|key| key.parse().ok()).filter(|key| !unsaved.contains_key(key));
        let in_memory = unsaved.iter().filter(|(_, value)| value.json.is_some()).map(|(key, _)| key.clone());
        saved.chain(in_memory).filter(|key| key.group == group).collect()
    }

    /// The numbers that follow `prefix` in keys, rising.
    pub fn numbers(self, prefix: &Key) -> Vec<u64> {
        let number = |key: &Key| key.name.strip_prefix(&prefix.name)?.parse().ok();
        let mut numbers: Vec<u64> = self.keys(prefix.group).iter().filter_map(number).collect();
        numbers.sort_unstable();
        numbers
    }

    pub fn remove_group(self, group: Group) {
        self.keys(group).iter().for_each(|key| self.remove(key));
    }

    /// Removes all that Wordkiln keeps, the copies that were set aside too. The page must then be reloaded.
    pub fn erase(self) {
        self.memory.set_value(Memory::default());
        if let Some(local) = self.local {
            local.keys("").iter().for_each(|key| local.remove(key));
        }
    }

    /// Keeps a copy of a value as `aside:<n>:<key>`. The original stays until a write replaces it.
    pub fn set_aside(self, key: &Key) {
        let (Some(local), Some(text), false) = (self.local, self.held(key), self.is_guarded(key)) else { return };
        let is_free_or_same = |place: &String| local.get(place).is_none_or(|held| held == text);
        let place = (1u32..).map(|number| format!("aside:{number}:{key}")).find(is_free_or_same);
        if !place.is_some_and(|place| local.set_text(&place, &text)) {
            self.memory.write_value().guarded.push(key.clone());
        }
    }

    fn held(self, key: &Key) -> Option<String> {
        self.local?.get(&key.to_string())
    }

    fn is_guarded(self, key: &Key) -> bool {
        self.memory.read_value().guarded.contains(key)
    }

    /// Stores a value, or with `None` removes it.
    fn put(self, key: &Key, json: Option<Box<RawValue>>) -> bool {
        let is_saved = match (self.local.filter(|_| !self.is_guarded(key)), &json) {
            (None, _) => false,
            (Some(local), Some(json)) => {
                local.set(&key.to_string(), json) || (self.make_room(key.group) && local.set(&key.to_string(), json))
            }
            (Some(local), None) => {
                local.remove(&key.to_string());
                true
            }
        };
        let earlier = self.memory.write_value().unsaved.remove(key);
        if !is_saved {
            let replaces = earlier.map_or_else(|| self.held(key), |earlier| earlier.replaces);
            self.memory.write_value().unsaved.insert(key.clone(), Unsaved { json, replaces });
            self.has_failed.maybe_update(|has_failed| !std::mem::replace(has_failed, true));
        }
        self.change(key.group).notify();
        is_saved
    }

    /// Says whether it tried. It is taken out meanwhile, since it writes too.
    fn make_room(self, wanting: Group) -> bool {
        let Some(make_room) = self.make_room.write_value().take() else { return false };
        untrack(|| make_room(wanting));
        self.make_room.set_value(Some(make_room));
        true
    }

    /// Storage may have found room since it refused. What another tab has stored meanwhile stands.
    fn retry_unsaved(self) {
        let untouched = |(key, unsaved): (&Key, &Unsaved)| {
            (self.held(key) == unsaved.replaces).then(|| (key.clone(), unsaved.json.clone()))
        };
        let retries: Vec<_> = self.memory.read_value().unsaved.iter().filter_map(untouched).collect();
        for (key, json) in retries {
            self.put(&key, json);
        }
    }

    /// With no key, the other tab has cleared everything.
    fn follow_other_tab(self, key: Option<String>) {
        match key.map(|key| key.strip_prefix(PREFIX)?.parse::<Key>().ok()) {
            Some(Some(Key { group, .. })) if group.is_large() => {
                self.lulls.write_value()[group as usize] =
                    Some(Timeout::new(LULL_MS, move || self.change(group).notify()));
            }
            Some(Some(key)) => self.change(key.group).notify(),
            Some(None) => {}
            None => self.changes.get_value().iter().for_each(Trigger::notify),
        }
    }

    fn change(self, group: Group) -> Trigger {
        self.changes.read_value()[group as usize]
    }

    /// Wakes the caller when one of the group's values changes.
    pub fn track(self, group: Group) {
        // Views and actions read through the same calls, so a read with no view to wake is no mistake to warn of.
        let _expected = SpecialNonReactiveZone::enter();
        self.change(group).track();
    }
}
