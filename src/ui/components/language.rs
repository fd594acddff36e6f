use leptos::prelude::*;

use crate::engine::Language;
use crate::store::use_store;

/// Marks a game of Word that is not in the language of the player's own.
#[component]
pub fn LanguageTag(language: Language) -> impl IntoView {
    (language != use_store().words.get())
        .then(|| view! { <span class="tag" lang=language.code() translate="no">{language.own_name()}</span> })
}
