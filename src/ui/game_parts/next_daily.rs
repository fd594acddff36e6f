use leptos::prelude::*;

use crate::formats::GameLink;
use crate::store::game::{Session, use_game};
use crate::store::use_store;
use crate::ui::components::{ButtonLink, Countdown, Variant};

/// The link to today's Daily, while the current game is an attempt at an older one.
pub fn use_newer_daily() -> Memo<Option<String>> {
    let (today, game) = (use_store().today, use_game());
    Memo::new(move |_| {
        let is_older = game.with(Session::attempted_puzzle).is_some_and(|day| day < today.get());
        is_older.then(|| GameLink::Attempt { mode: game.mode, day: today.get(), to_beat: None }.href())
    })
}

/// The time until the next Daily, or the way to it once it has come.
#[component]
pub fn NextDaily() -> impl IntoView {
    let newer = use_newer_daily();
    view! {
        <Show when=move || newer.read().is_some() fallback=Countdown>
            <ButtonLink variant=Variant::Primary href=move || newer.get().unwrap_or_default()>
                "Play the new Daily"
            </ButtonLink>
        </Show>
    }
}
