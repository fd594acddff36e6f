use leptos::prelude::*;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::values::Storage;
use crate::formats::Group;

/// A small stored value as a signal. It is saved as it is changed, and follows other tabs.
pub struct Stored<T: Send + Sync + 'static> {
    storage: Storage,
    group: Group,
    value: Memo<T>,
}

impl<T: Send + Sync> Clone for Stored<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T: Send + Sync> Copy for Stored<T> {}

impl<T: Clone + Default + PartialEq + Serialize + DeserializeOwned + Send + Sync> Stored<T> {
    pub fn new(storage: Storage, group: Group) -> Self {
        Self { storage, group, value: Memo::new(move |_| storage.read(&group.into()).unwrap_or_default()) }
    }

    pub fn get(self) -> T {
        self.value.get()
    }

    /// Starts from what is stored now, since a tab that has slept may have missed another's change.
    pub fn update(self, change: impl FnOnce(&mut T)) {
        let before: T = untrack(|| self.storage.read(&self.group.into())).unwrap_or_default();
        let mut value = before.clone();
        change(&mut value);
        if value != before {
            self.storage.write(&self.group.into(), &value);
        }
    }
}
