use leptos::prelude::*;
use serde::Serialize;

use super::values::Storage;
use crate::formats::Group;

/// A small stored value as a signal. It is saved as it is changed, and follows other tabs.
pub struct Stored<T: Send + Sync + 'static> {
    storage: Storage,
    group: Group,
    load: fn(Storage) -> T,
    value: Memo<T>,
}

impl<T: Send + Sync> Clone for Stored<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T: Send + Sync> Copy for Stored<T> {}

impl<T: Clone + PartialEq + Serialize + Send + Sync> Stored<T> {
    pub fn new(storage: Storage, group: Group, load: fn(Storage) -> T) -> Self {
        Self { storage, group, load, value: Memo::new(move |_| load(storage)) }
    }

    pub fn get(self) -> T {
        self.value.get()
    }

    /// Starts from what is stored now, since a tab that has slept may have missed another's change.
    pub fn update(self, change: impl FnOnce(&mut T)) {
        let before = untrack(|| (self.load)(self.storage));
        let mut value = before.clone();
        change(&mut value);
        if value != before {
            self.storage.write(&self.group.into(), &value);
        }
    }
}
