use serde::Serialize;
use serde::de::DeserializeOwned;

use super::table::Table;
use super::values::Storage;
use crate::formats::Prefix;
use crate::store::signals::*;

/// A prefix's one small value, as a signal. It is saved as it is changed, and follows other tabs.
pub struct Stored<T: Send + Sync + 'static> {
    table: Table<&'static str, T>,
    value: Memo<T>,
}

impl<T: Send + Sync> Clone for Stored<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T: Send + Sync> Copy for Stored<T> {}

impl<T: Clone + Default + PartialEq + Serialize + DeserializeOwned + Send + Sync> Stored<T> {
    pub(in crate::store) fn claim(storage: Storage, prefix: Prefix) -> Self {
        let table = Table::claim(storage, prefix);
        Self { table, value: Memo::new(move |_| table.get("").unwrap_or_default()) }
    }

    pub fn get(self) -> T {
        self.value.get()
    }

    /// What is stored now, which a tab that has slept may not have heard of. It subscribes to nothing.
    pub(in crate::store) fn stored(self) -> Option<T> {
        untrack(|| self.table.get(""))
    }

    /// The same, or the default.
    pub(in crate::store) fn latest(self) -> T {
        self.stored().unwrap_or_default()
    }

    pub fn update(self, change: impl FnOnce(&mut T)) {
        let before = self.latest();
        let mut value = before.clone();
        change(&mut value);
        if value != before {
            self.set(&value);
        }
    }

    pub(in crate::store) fn set(self, value: &T) {
        self.table.put("", value);
    }
}
