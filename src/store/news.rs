use leptos::prelude::*;

/// What has happened out of the player's sight, until they have read it.
#[derive(Clone, Copy)]
pub struct News {
    unread: RwSignal<Vec<String>>,
    for_next_game: StoredValue<Option<String>>,
}

impl News {
    pub fn new() -> Self {
        Self { unread: RwSignal::new(Vec::new()), for_next_game: StoredValue::new(None) }
    }

    pub fn unread(self) -> Vec<String> {
        self.unread.get()
    }

    pub fn add(self, text: String) {
        self.dismiss(&text);
        self.unread.write().push(text);
    }

    pub fn dismiss(self, text: &str) {
        self.unread.write().retain(|other| other != text);
    }

    /// A last word on a game that is about to be replaced.
    pub fn leave_for_next_game(self, text: String) {
        self.for_next_game.set_value(Some(text));
    }

    pub fn take_for_game(self) -> Option<String> {
        self.for_next_game.write_value().take()
    }
}
