use super::storage::Stored;
use crate::engine::{Language, Mode};
use crate::formats::{Settings, UiState};

/// The language of the player's Word games, which is a choice apart from the interface's.
#[derive(Clone, Copy)]
pub struct WordsChoice {
    pub(super) settings: Stored<Settings>,
    pub(super) ui_state: Stored<UiState>,
}

impl WordsChoice {
    pub fn get(self) -> Language {
        self.settings.get().words.unwrap_or_else(|| self.ui_state.get().first_words)
    }

    pub fn of(self, mode: Mode) -> Language {
        mode.language(self.get())
    }
}
