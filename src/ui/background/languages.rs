//! A language's two files: the catalogue of its interface, and Word's list.

use super::dictionary::get;
use crate::engine::Language;
use crate::engine::word::WordList;
use crate::locale::Catalogue;
use crate::platform::{page, text};

const TIMEOUT_MS: u32 = 15_000;

/// Puts the interface into a language, and says whether it could.
pub async fn load_catalogue(language: Language) -> bool {
    let json = fetch("catalogue", language).await;
    let catalogue = json.and_then(|json| Catalogue::read(language, &json, text::plural_form));
    catalogue.map(|catalogue| Catalogue::install(Some(Box::leak(Box::new(catalogue))))).is_some()
}

/// Says whether the list is now at hand.
pub async fn load_word_list(language: Language) -> bool {
    WordList::of(language).is_some()
        || fetch("words", language).await.is_some_and(|file| WordList::install(language, &file).is_ok())
}

async fn fetch(kind: &str, language: Language) -> Option<String> {
    get(&page::asset(&format!("{kind}-{language}"))?, TIMEOUT_MS).await?.text().await.ok()
}
