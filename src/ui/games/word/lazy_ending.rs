use leptos::prelude::*;

use super::ending::WordEnding;
use crate::engine::word::Word;
use crate::locale::t;
use crate::ui::background::in_chunk;
use crate::ui::components::{Lazy, Loaded, Missing, RetryNotice};
use crate::ui::game_parts::{EndCard, Ending};

in_chunk! {
    fn load(word: Memo<Word>, ending: Ending) -> Loaded {
        Ok(ViewFn::from(move || view! { <WordEnding word ending /> }))
    }
}

/// Keeps the end card, with its standings, sharing and definition, out of the first download.
#[component]
pub fn LazyEnding(word: Memo<Word>, ending: Ending) -> impl IntoView {
    let fallback = move |missing| {
        let reason = t!("Your result could not be shown. Check your connection and retry, or reload the page.");
        let note = match missing {
            Missing::Late => view! { <p>{t!("Loading…")}</p> }.into_any(),
            Missing::Failed { retry } => view! { <RetryNotice reason on_retry=retry /> }.into_any(),
        };
        view! { <EndCard ending title=t!("The game is over")>{note}</EndCard> }.into_any()
    };
    view! { <Lazy load=move || Box::pin(load(word, ending)) fallback /> }
}
