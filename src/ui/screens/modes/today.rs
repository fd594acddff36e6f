use leptos::prelude::*;

use super::card::DailyCard;
use crate::engine::Mode;
use crate::links::Screen;
use crate::store::use_store;
use crate::ui::components::{Countdown, Link, LiveText, ShareTheDay};

/// The three Dailies, each as it stands.
#[component]
pub fn Today() -> impl IntoView {
    let store = use_store();
    let puzzle = move || store.today.get().seed().map(|puzzle| format!("Daily {puzzle}")).unwrap_or_default();
    // A day's last Daily may be finished after midnight.
    let shared = Memo::new(move |_| {
        let today = store.today.get();
        let has_result = Mode::dailies().any(|mode| store.dailies.is_finished(mode, today));
        if has_result { (today, "Share the day") } else { (today.plus(-1), "Share yesterday") }
    });
    view! {
        <section class="today" aria-label="Today">
            <div class="today-head">
                <h2>"Today"</h2>
                <LiveText text=puzzle />
                <Link to=Screen::Groups>"Groups"</Link>
                <Link to=Screen::Archive(Default::default())>"Archive"</Link>
            </div>
            <div class="today-cards">{Mode::dailies().map(|mode| view! { <DailyCard mode /> }).collect_view()}</div>
            <div class="today-foot">
                {move || view! { <ShareTheDay day=shared.get().0 label=shared.get().1 /> }}
                <Countdown />
            </div>
        </section>
    }
}
