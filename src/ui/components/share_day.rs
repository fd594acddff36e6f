use leptos::prelude::*;

use super::button::Variant;
use super::share::{ShareButton, sender};
use crate::engine::{Day, Mode};
use crate::formats::GameResult;
use crate::links::day_text;
use crate::locale::t;
use crate::store::use_store;
use crate::ui::background::find_pars;

/// Shares all of a day's finished Dailies in one text. With none, it shows nothing.
#[component]
pub fn ShareTheDay(
    day: Day,
    #[prop(default = t!("Share the day"))] label: &'static str,
    #[prop(default = Variant::Honey)] variant: Variant,
) -> impl IntoView {
    let store = use_store();
    let finished =
        Memo::new(move |_| Mode::dailies().filter_map(|mode| store.dailies.finished(mode, day)).collect::<Vec<_>>());
    find_pars(move || finished.read().iter().filter_map(GameResult::daily_start).collect());
    let text = move || {
        let with_par =
            |result: &GameResult| (result.clone(), result.daily_start().and_then(|start| store.pars.get(start)));
        day_text(&finished.read().iter().map(with_par).collect::<Vec<_>>(), sender(store)).unwrap_or_default()
    };
    view! {
        <Show when=move || !finished.read().is_empty()>
            <ShareButton variant label text />
        </Show>
    }
}
