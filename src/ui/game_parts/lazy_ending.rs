use futures_util::future::LocalBoxFuture;
use leptos::prelude::*;

use super::end_card::EndCard;
use super::finale::Ending;
use crate::locale::t;
use crate::ui::components::{Lazy, Loaded, Missing, RetryNotice};

/// Keeps an end card, with its standings and sharing, out of the download that a game waits for.
#[component]
pub fn LazyEnding(
    ending: Ending,
    load: impl Fn() -> LocalBoxFuture<'static, Loaded> + Copy + Send + Sync + 'static,
) -> impl IntoView {
    let fallback = move |missing| {
        let reason = t!("Your result could not be shown. Check your connection and retry, or reload the page.");
        let note = match missing {
            Missing::Late => view! { <p>{t!("Loading…")}</p> }.into_any(),
            Missing::Failed { retry } => view! { <RetryNotice reason on_retry=retry /> }.into_any(),
        };
        view! { <EndCard ending title=t!("The game is over")>{note}</EndCard> }.into_any()
    };
    view! { <Lazy load fallback /> }
}
