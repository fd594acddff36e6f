//! What the tab's history keeps with each of its entries. It outlives a reload, and needs no storage.

use gloo_utils::{history, window};
use serde::{Deserialize, Serialize};

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Entry {
    /// How many entries of this site lie behind it.
    pub depth: usize,
    /// For the page to show after a reload.
    pub note: Option<String>,
}

/// `None` for an entry that is new.
pub fn entry() -> Option<Entry> {
    serde_json::from_str(&history().state().ok()?.as_string()?).ok()
}

pub fn set_entry(entry: &Entry) {
    let _ = history().replace_state(&serde_json::to_string(entry).unwrap_or_default().into(), "");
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
