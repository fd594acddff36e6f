use leptos::either::Either;
use leptos::prelude::*;

use crate::ui::background::define;

/// A word's meaning, once it arrives.
#[component]
pub fn Definition(
    word: String,
    /// What stands there until then, or for a word that has none.
    #[prop(optional)]
    fallback: Option<String>,
) -> impl IntoView {
    let definition = LocalResource::new(move || define(word.clone()));
    let content = move || match definition.get().flatten() {
        Some(found) => {
            let base = found.base.map(|base| format!(", from {base}")).unwrap_or_default();
            Either::Left(view! {
                <div lang="en">
                    <span class="part-of-speech">{format!("{}{base} ", found.part_of_speech)}</span>
                    <span>{found.text}</span>
                </div>
            })
        }
        None => Either::Right(fallback.clone().map(|text| view! { <span>{text}</span> })),
    };
    view! { <div class="definition">{content}</div> }
}
