use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;

use serde_json::Value;
use serde_json::value::RawValue;
use wordkiln::store::host::KeyValues;

/// A browser's storage. As there, a write is refused if it would grow the total past the quota.
#[derive(Default)]
pub struct Memory {
    pub values: RefCell<BTreeMap<String, String>>,
    pub quota: Cell<Option<usize>>,
}

impl Memory {
    /// From a fixture, whose keys have the app's prefix.
    pub fn load(&self, fixture: &str) {
        let values: BTreeMap<String, String> = serde_json::from_str(fixture).unwrap();
        self.values.borrow_mut().extend(values.into_iter().map(|(key, text)| (key.replace("wordkiln:", ""), text)));
    }

    pub fn put(&self, key: &str, text: &str) {
        self.values.borrow_mut().insert(key.to_owned(), text.to_owned());
    }

    pub fn data(&self, key: &str) -> Value {
        self.get(key).map_or(Value::Null, |text| serde_json::from_str::<Value>(&text).unwrap()["data"].take())
    }

    pub fn snapshot(&self) -> BTreeMap<String, String> {
        self.values.borrow().clone()
    }

    pub fn leave_room(&self, bytes: usize) {
        self.quota.set(Some(self.size() + bytes));
    }

    fn size(&self) -> usize {
        self.values.borrow().iter().map(|(key, text)| key.len() + text.len()).sum()
    }

    fn set_text(&self, key: &str, text: &str) -> bool {
        let growth = (key.len() + text.len()).saturating_sub(self.get(key).map_or(0, |old| key.len() + old.len()));
        let fits = growth == 0 || self.quota.get().is_none_or(|quota| self.size() + growth <= quota);
        if fits {
            self.put(key, text);
        }
        fits
    }
}

impl KeyValues for Memory {
    fn get(&self, key: &str) -> Option<String> {
        self.values.borrow().get(key).cloned()
    }

    fn set(&self, key: &str, json: &RawValue) -> bool {
        self.set_text(key, json.get())
    }

    fn copy(&self, from: &str, to: &str) -> bool {
        self.get(from).is_some_and(|text| self.set_text(to, &text))
    }

    fn remove(&self, key: &str) {
        self.values.borrow_mut().remove(key);
    }

    fn keys(&self, start: &str) -> Vec<String> {
        self.values.borrow().keys().filter(|key| key.starts_with(start)).cloned().collect()
    }
}
