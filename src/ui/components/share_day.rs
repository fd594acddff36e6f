use leptos::prelude::*;

use super::button::{Button, Variant};
use super::share::{Copier, CopyInstead, CopyOutcome};
use super::waiting::WithDictionary;
use crate::engine::Mode;
use crate::formats::{SavedGame, day_text};
use crate::platform::page;
use crate::store::use_store;

/// Shares all of today's finished Dailies in one text. With none, it shows nothing.
#[component]
pub fn ShareTheDay() -> impl IntoView {
    let (store, copier, is_waiting) = (use_store(), Copier::new(), RwSignal::new(false));
    let finished = Memo::new(move |_| {
        let attempts = Mode::dailies().filter_map(|mode| store.dailies.attempt(mode, store.today.get()));
        attempts.filter(SavedGame::is_finished).collect::<Vec<_>>()
    });
    // A press that has to fetch the dictionary comes here again once it has.
    let share = move || {
        let (games, dictionary) = (finished.get(), store.dictionary.get());
        let needs_dictionary = games.iter().any(|saved| saved.has_log() && saved.record.mode.kind().needs_dictionary());
        is_waiting.set(needs_dictionary && dictionary.is_none());
        if !is_waiting.get()
            && let Some(text) =
                day_text(&games, dictionary.as_ref(), store.settings.get().high_contrast, &page::site_address())
        {
            copier.share(text);
        }
    };
    view! {
        <Show when=move || !finished.read().is_empty()>
            <div class="share">
                <div class="actions">
                    <Button variant=Variant::Honey on_press=share>"Share the day"</Button>
                    <CopyInstead copier />
                </div>
                <Show when=move || is_waiting.get()>
                    <WithDictionary on_ready=share />
                </Show>
                <CopyOutcome copier />
            </div>
        </Show>
    }
}
