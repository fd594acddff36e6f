use leptos::prelude::*;

use super::button::{Button, Variant};
use super::share::{Copier, CopyInstead, CopyOutcome};
use super::waiting::WithDictionary;
use crate::engine::{Day, Mode};
use crate::links::day_text;
use crate::platform::page;
use crate::store::use_store;

/// Shares all of a day's finished Dailies in one text. With none, it shows nothing.
#[component]
pub fn ShareTheDay(day: Day, #[prop(default = "Share the day")] label: &'static str) -> impl IntoView {
    let (store, copier, is_waiting) = (use_store(), Copier::new(), RwSignal::new(false));
    let finished =
        Memo::new(move |_| Mode::dailies().filter_map(|mode| store.dailies.finished(mode, day)).collect::<Vec<_>>());
    // A press that has to fetch the dictionary comes here again once it has.
    let share = move || {
        let games: Vec<_> =
            finished.read().iter().map(|result| (result.clone(), store.history.record(result))).collect();
        let dictionary = store.dictionary.get();
        let needs_dictionary =
            games.iter().any(|(result, record)| record.is_some() && result.mode.kind().needs_dictionary());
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
                    <Button variant=Variant::Honey on_press=share>{label}</Button>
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
