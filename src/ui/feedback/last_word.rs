use leptos::prelude::*;

/// A last word on a game or a replay that is being left, for the next game to say.
#[derive(Clone, Copy)]
pub struct LastWord(StoredValue<Option<String>>);

impl LastWord {
    pub fn new() -> Self {
        Self(StoredValue::new(None))
    }

    pub fn leave(self, text: String) {
        self.0.set_value(Some(text));
    }

    pub fn take(self) -> Option<String> {
        self.0.write_value().take()
    }
}

pub fn use_last_word() -> LastWord {
    expect_context()
}
