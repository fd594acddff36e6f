//! What the player has chosen, and what the app remembers so as not to ask twice.

use super::storage::{Storage, Stored};
use crate::formats::{Group, Settings, UiState};

pub fn stored_settings(storage: Storage) -> Stored<Settings> {
    Stored::new(storage, Group::Settings)
}

pub fn stored_ui_state(storage: Storage) -> Stored<UiState> {
    Stored::new(storage, Group::UiState)
}
