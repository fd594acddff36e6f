use std::fmt::Display;
use std::marker::PhantomData;
use std::str::FromStr;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::values::Storage;
use crate::formats::{Prefix, StorageKey, envelope};

/// The values under one prefix. Reading one subscribes to them all.
pub struct Table<Name, Value> {
    storage: Storage,
    prefix: Prefix,
    types: PhantomData<fn(Name, Value)>,
}

impl<Name, Value> Clone for Table<Name, Value> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<Name, Value> Copy for Table<Name, Value> {}

impl<Name, Value> PartialEq for Table<Name, Value> {
    fn eq(&self, other: &Self) -> bool {
        self.prefix == other.prefix
    }
}

impl<Name: Display, Value: Serialize + DeserializeOwned> Table<Name, Value> {
    /// There can be only one for a prefix.
    pub fn claim(storage: Storage, prefix: Prefix) -> Self {
        storage.claim(prefix);
        Self { storage, prefix, types: PhantomData }
    }

    /// One that cannot be read is set aside.
    pub fn get(self, name: Name) -> Option<Value> {
        let key = self.key(name);
        let value = envelope::open(&key.to_string(), &self.storage.text(&key)?);
        if value.is_none() {
            self.storage.set_aside(&key);
        }
        value
    }

    /// As it is stored.
    pub fn text(self, name: Name) -> Option<String> {
        self.storage.text(&self.key(name))
    }

    /// Says whether the value will outlive the visit.
    pub fn put(self, name: Name, value: &Value) -> bool {
        self.storage.put(&self.key(name), Some(envelope::seal(value)))
    }

    pub fn is_saved(self, name: Name) -> bool {
        self.storage.is_saved(&self.key(name))
    }

    pub fn remove(self, name: Name) {
        self.storage.put(&self.key(name), None);
    }

    /// Removes a value if that makes room, and says how many bytes.
    pub fn evict(self, name: Name) -> usize {
        self.storage.evict(&self.key(name))
    }

    pub fn set_aside(self, name: Name) {
        self.storage.set_aside(&self.key(name));
    }

    /// Rising.
    pub fn names(self) -> Vec<Name>
    where
        Name: FromStr + Ord,
    {
        let mut names: Vec<Name> = Vec::new();
        for name in self.storage.names(self.prefix).iter().filter_map(|name| name.parse().ok()) {
            names.insert(names.partition_point(|other| *other < name), name);
        }
        names
    }

    pub fn track(self) {
        self.storage.track(self.prefix);
    }

    fn key(self, name: Name) -> StorageKey {
        StorageKey { prefix: self.prefix, name: name.to_string() }
    }
}
