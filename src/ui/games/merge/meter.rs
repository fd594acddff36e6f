//! The streak of merging moves, and the news that is stamped beside it.

use leptos::prelude::*;

use crate::engine::Event;
use crate::engine::merge::{Merge, STREAK_LENGTH};
use crate::locale::t;
use crate::store::game::use_game;
use crate::tiles::Glaze;
use crate::ui::components::Keyed;

#[component]
pub fn StreakMeter(merge: Memo<Merge>) -> impl IntoView {
    // A full meter stays full for its move, and then starts again.
    let lit = Memo::new(move |_| merge.read().merging_run().checked_sub(1).map_or(0, |run| run % STREAK_LENGTH + 1));
    let notch = move |index| view! { <span class="notch" class:is-lit=move || index < lit.get() /> };
    let label = move || t!("{count} of {length} merging moves in a row", count = lit.get(), length = STREAK_LENGTH);
    let stamped = RwSignal::new(None);
    use_game().on_events(move |events| {
        if let Some(glaze) = Glaze::fired_by(events) {
            stamped.set(Some(glaze));
        }
    });
    view! {
        <div class="meter">
            <span class="figure-label">{t!("Merge streak")}</span>
            <div class="notches" role="img" aria-label=label>{(0..STREAK_LENGTH).map(notch).collect_view()}</div>
            <div class="stamp" aria-hidden="true">
                <Keyed by=stamped let:glaze>
                    {glaze.map(|glaze: Glaze| view! { <span>{t!("{glaze} fired", glaze = glaze.name())}</span> })}
                </Keyed>
            </div>
        </div>
    }
}

/// The board's edge glows for each streak.
#[component]
pub fn StreakEdge() -> impl IntoView {
    let streaks = RwSignal::new(0u32);
    use_game().on_events(move |events| {
        if events.contains(&Event::Streak) {
            *streaks.write() += 1;
        }
    });
    view! {
        <span class="board-edge">
            <Keyed by=streaks let:streaks>{(streaks > 0).then(|| view! { <span /> })}</Keyed>
        </span>
    }
}
