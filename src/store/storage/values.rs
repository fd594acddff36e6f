//! Text by key. Reading subscribes to the key's prefix, and a write from any tab wakes those readers.
//!
//! A value that cannot be written lives in memory for the visit, and one that cannot be read is copied aside before
//! anything can overwrite it.

use std::collections::HashMap;
use std::rc::Rc;

use reactive_graph::diagnostics::SpecialNonReactiveZone;
use serde_json::value::RawValue;
use strum::EnumCount;

use crate::formats::{Prefix, StorageKey};
use crate::store::host::KeyValues;
use crate::store::notices::{Notice, Notices};
use crate::store::signals::*;

/// Tries to free so many bytes for a key whose value does not fit, and says whether it freed any.
type MakeRoom = Box<dyn Fn(&StorageKey, usize) -> bool + Send + Sync>;

/// A write, or a removal, that storage refused.
struct Unsaved {
    json: Option<Box<RawValue>>,
    /// What storage held then.
    replaces: Option<String>,
}

#[derive(Default)]
struct Memory {
    unsaved: HashMap<StorageKey, Unsaved>,
    /// Keys that hold an unreadable value which there was no room to copy.
    guarded: Vec<StorageKey>,
    claimed: Vec<Prefix>,
    has_failed: bool,
    make_room: Option<MakeRoom>,
}

#[derive(Clone, Copy)]
pub struct Storage {
    values: StoredValue<Rc<dyn KeyValues>, LocalStorage>,
    memory: StoredValue<Memory>,
    changes: StoredValue<[Trigger; Prefix::COUNT]>,
    notices: Notices,
}

impl Storage {
    pub fn new(values: Rc<dyn KeyValues>, notices: Notices) -> Self {
        Self {
            values: StoredValue::new_local(values),
            memory: StoredValue::new(Memory::default()),
            changes: StoredValue::new(std::array::from_fn(|_| Trigger::new())),
            notices,
        }
    }

    pub fn is_all_saved(self) -> bool {
        self.memory.read_value().unsaved.is_empty()
    }

    pub fn when_full(self, make_room: impl Fn(&StorageKey, usize) -> bool + Send + Sync + 'static) {
        self.memory.write_value().make_room = Some(Box::new(make_room));
    }

    /// Storage may have found room since it refused. What another tab has stored meanwhile stands.
    pub fn retry_unsaved(self) {
        let untouched = |(key, unsaved): (&StorageKey, &Unsaved)| {
            (self.held(key) == unsaved.replaces).then(|| (key.clone(), unsaved.json.clone()))
        };
        let retries: Vec<_> = self.memory.read_value().unsaved.iter().filter_map(untouched).collect();
        for (key, json) in retries {
            self.put(&key, json);
        }
    }

    /// Another tab has written under this prefix or, with none, has cleared everything.
    pub fn follow_other_tab(self, prefix: Option<Prefix>) {
        match prefix {
            Some(prefix) => self.change(prefix).notify(),
            None => self.changes.get_value().iter().for_each(Trigger::notify),
        }
    }

    /// Removes every value, the copies that were set aside too.
    pub fn erase(self) {
        self.memory.write_value().unsaved.clear();
        self.values().keys("").iter().for_each(|key| self.values().remove(key));
    }

    pub(super) fn claim(self, prefix: Prefix) {
        let claimed = &mut self.memory.write_value().claimed;
        assert!(!claimed.contains(&prefix), "a prefix has one writer");
        claimed.push(prefix);
    }

    pub(super) fn text(self, key: &StorageKey) -> Option<String> {
        self.track(key.prefix);
        let held = self.held(key);
        // What another tab has stored meanwhile stands, or this one's next write would undo it.
        match self.memory.read_value().unsaved.get(key).filter(|unsaved| unsaved.replaces == held) {
            Some(unsaved) => unsaved.json.as_ref().map(|json| json.get().to_owned()),
            None => held,
        }
    }

    pub(super) fn is_saved(self, key: &StorageKey) -> bool {
        !self.memory.read_value().unsaved.contains_key(key)
    }

    /// In no order.
    pub(super) fn names(self, prefix: Prefix) -> Vec<String> {
        self.track(prefix);
        let unsaved = &self.memory.read_value().unsaved;
        let held = self.values().keys(prefix.into());
        let saved = held.iter().filter_map(|key| key.parse().ok()).filter(|key| !unsaved.contains_key(key));
        let in_memory = unsaved.iter().filter(|(_, value)| value.json.is_some()).map(|(key, _)| key.clone());
        saved.chain(in_memory).filter(|key: &StorageKey| key.prefix == prefix).map(|key| key.name).collect()
    }

    /// Keeps a copy of a value as `aside:<n>:<key>`. The original stays until a write replaces it.
    pub(super) fn set_aside(self, key: &StorageKey) {
        let (values, Some(text), false) = (self.values(), self.held(key), self.is_guarded(key)) else { return };
        let is_free_or_same = |place: &String| values.get(place).is_none_or(|held| held == text);
        let place = (1u32..).map(|number| format!("aside:{number}:{key}")).find(is_free_or_same);
        if !place.is_some_and(|place| values.copy(&key.to_string(), &place)) {
            self.memory.write_value().guarded.push(key.clone());
        }
    }

    /// Stores a value, or with `None` removes it. Says whether that will outlive the visit.
    pub(super) fn put(self, key: &StorageKey, json: Option<Box<RawValue>>) -> bool {
        let is_saved = match &json {
            _ if self.is_guarded(key) => false,
            Some(json) => self.values().set(&key.to_string(), json) || self.set_after_making_room(key, json),
            None => {
                self.values().remove(&key.to_string());
                true
            }
        };
        self.memory.write_value().unsaved.remove(key);
        if !is_saved {
            let replaces = self.held(key);
            self.memory.write_value().unsaved.insert(key.clone(), Unsaved { json, replaces });
            if !std::mem::replace(&mut self.memory.write_value().has_failed, true) {
                self.notices.add(Notice::NotSaving);
            }
        }
        self.change(key.prefix).notify();
        is_saved
    }

    pub(super) fn evict(self, key: &StorageKey) -> usize {
        let bytes = self.held(key).filter(|_| !self.is_guarded(key)).map_or(0, |text| text.len());
        if bytes > 0 {
            self.put(key, None);
        }
        bytes
    }

    /// Wakes the caller when one of the prefix's values changes.
    pub(super) fn track(self, prefix: Prefix) {
        // Views and actions read through the same calls, so a read with no view to wake is no mistake to warn of.
        let _expected = SpecialNonReactiveZone::enter();
        self.change(prefix).track();
    }

    fn set_after_making_room(self, key: &StorageKey, json: &RawValue) -> bool {
        let Some(make_room) = self.memory.write_value().make_room.take() else { return false };
        let has_freed = untrack(|| make_room(key, key.to_string().len() + json.get().len()));
        let is_saved = has_freed && self.values().set(&key.to_string(), json);
        // If that did not help, the trouble is not room, and no more is given up for it during this visit.
        if is_saved || !has_freed {
            self.memory.write_value().make_room = Some(make_room);
        }
        is_saved
    }

    fn values(self) -> Rc<dyn KeyValues> {
        self.values.get_value()
    }

    fn held(self, key: &StorageKey) -> Option<String> {
        self.values().get(&key.to_string())
    }

    fn is_guarded(self, key: &StorageKey) -> bool {
        self.memory.read_value().guarded.contains(key)
    }

    fn change(self, prefix: Prefix) -> Trigger {
        self.changes.read_value()[prefix as usize]
    }
}
