//! What the tab's history keeps with each of its entries. It outlives a reload, and needs no storage.

use gloo_utils::{history, window};
use serde::{Deserialize, Serialize};

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Entry {
    /// The visit began on it, so behind it lies another site.
    pub is_first: bool,
    /// Tells it from the others, once it has been scrolled.
    pub id: Option<u32>,
    pub dialog: Option<DialogStep>,
    /// For the page to show after a reload.
    pub note: Option<String>,
}

/// A dialog adds an entry with its screen's address, so that Back has something to leave.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum DialogStep {
    Below,
    Own,
}

impl Entry {
    pub fn to_state(&self) -> String {
        serde_json::to_string(self).unwrap_or_default()
    }
}

/// `None` for an entry that the browser made: by loading the page, or for a typed hash.
pub fn entry() -> Option<Entry> {
    serde_json::from_str(&history().state().ok()?.as_string()?).ok()
}

pub fn set_entry(entry: &Entry) {
    let _ = history().replace_state(&entry.to_state().into(), "");
}

/// At the same address.
pub fn push_entry(entry: &Entry) {
    let _ = history().push_state(&entry.to_state().into(), "");
}

pub fn back() {
    let _ = history().back();
}

pub fn reload_with_note(note: &str) {
    set_entry(&Entry { note: Some(note.to_owned()), ..entry().unwrap_or_default() });
    let _ = window().location().reload();
}

pub fn take_reload_note() -> Option<String> {
    let mut entry = entry()?;
    let note = entry.note.take()?;
    set_entry(&entry);
    Some(note)
}
