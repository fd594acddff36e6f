use std::cell::Cell;

use super::key::key_of;
use crate::engine::Language;

thread_local! {
    static CURRENT: Cell<Option<&'static Catalogue>> = const { Cell::new(None) };
}

/// One language's translations.
pub struct Catalogue {
    language: Language,
    /// In the order of their keys. A message has one form, or one for each of the language's plurals.
    messages: Vec<(u32, Vec<String>)>,
    /// Which form a number takes, from 0. One past the last is the last.
    plural: fn(i64) -> usize,
}

impl Catalogue {
    /// From the JSON that the build makes of a PO file.
    pub fn read(language: Language, json: &str, plural: fn(i64) -> usize) -> Option<Self> {
        Some(Self { language, messages: serde_json::from_str(json).ok()?, plural })
    }

    /// Runs `write` with its messages in a language. This is how the server writes previews.
    #[cfg(feature = "server")]
    pub fn with<T>(language: Language, write: impl FnOnce() -> T) -> T {
        static ALL: std::sync::LazyLock<Vec<Catalogue>> = std::sync::LazyLock::new(|| {
            let read = |&language: &Language| {
                let messages = super::po::compile(language.po_file()?).ok()?;
                Some(Catalogue { language, messages, plural: |count| usize::from(count != 1) })
            };
            Language::ALL.iter().filter_map(read).collect()
        });
        let before = CURRENT.replace(ALL.iter().find(|catalogue| catalogue.language == language));
        let written = write();
        CURRENT.set(before);
        written
    }

    /// Makes it this thread's. With none, messages are in English.
    pub fn install(catalogue: Option<&'static Self>) {
        CURRENT.set(catalogue);
    }

    /// The form for `count`, or the only one.
    pub(super) fn find(message: &str, count: Option<i64>) -> Option<&'static str> {
        let Self { messages, plural, .. } = CURRENT.get()?;
        let (_, forms) = &messages[messages.binary_search_by_key(&key_of(message), |(key, _)| *key).ok()?];
        forms.get(count.map_or(0, plural)).or(forms.last()).map(String::as_str)
    }
}

/// The language that messages are in now.
pub fn interface() -> Language {
    CURRENT.get().map_or(Language::English, |catalogue| catalogue.language)
}
