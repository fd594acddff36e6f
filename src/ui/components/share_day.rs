use leptos::prelude::*;

use super::button::Variant;
use super::share::ShareButton;
use crate::engine::{Day, Mode};
use crate::formats::{SavedGame, day_text};
use crate::platform::page;
use crate::store::use_store;

/// Shares all of a day's finished Dailies in one text. With none, it shows nothing.
#[component]
pub fn ShareTheDay(#[prop(into)] day: Signal<Day>) -> impl IntoView {
    let store = use_store();
    let finished = Memo::new(move |_| {
        let attempts = Mode::dailies().filter_map(|mode| store.dailies.attempt(mode, day.get()));
        attempts.filter(|saved| saved.is_finished() && saved.has_log()).collect::<Vec<_>>()
    });
    Effect::new(move || {
        if finished.read().iter().any(|saved| saved.record.mode.kind().needs_dictionary()) {
            store.dictionary.load();
        }
    });
    let text = Memo::new(move |_| {
        let dictionary = store.dictionary.get();
        let replay = |saved: SavedGame| saved.record.replay(dictionary.as_ref()).ok().map(|game| (saved, game));
        let games = finished.get().into_iter().map(replay).collect::<Option<Vec<_>>>()?;
        day_text(&games, store.settings.get().high_contrast, &page::site_address())
    });
    view! {
        <Show when=move || text.read().is_some()>
            <ShareButton variant=Variant::Honey label="Share the day" text=move || text.get().unwrap_or_default() />
        </Show>
    }
}
