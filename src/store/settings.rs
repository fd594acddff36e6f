//! What the player has chosen, and what the app remembers so as not to ask twice.

use super::storage::{Storage, Stored};
use crate::formats::{Group, Settings, Theme, UiState};

pub fn stored_settings(storage: Storage) -> Stored<Settings> {
    Stored::new(storage, Group::Settings, |storage| {
        let key = Group::Settings.into();
        storage.read(&key).unwrap_or_else(|| match storage.text(&key) {
            // As the page's boot script does with a value that it cannot read.
            Some(_) => Settings { theme: Theme::Device, ..Settings::default() },
            None => Settings::default(),
        })
    })
}

pub fn stored_ui_state(storage: Storage) -> Stored<UiState> {
    Stored::new(storage, Group::UiState, |storage| storage.read(&Group::UiState.into()).unwrap_or_default())
}
