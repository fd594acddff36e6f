//! The floating points, the streak meter, and the ladder of glazes.

use leptos::prelude::*;

use super::read;
use crate::engine::Event;
use crate::engine::merge::{Merge, STREAK_LENGTH};
use crate::platform::elements;
use crate::ui::scope::{Holder, on_events};
use crate::ui::sliding::rest_ms;
use crate::ui::widgets::tiles::{glaze_name, picture, swatch};
use crate::ui::widgets::{block, list, live, span};

/// 64, the first glaze that is stamped in by name.
const FIRST_STAMPED: u8 = 6;

/// An empty host for `elements::flash`.
fn decoration(class: &str) -> AnyView {
    picture(class, "", Vec::new())
}

/// They come to rest with the tiles.
pub fn points() -> AnyView {
    let rest = Holder::new();
    on_events(move |events| match events.iter().find_map(Event::points) {
        Some(points) => {
            elements::flash(".points", &format!("+{points}"));
            rest.after(rest_ms(events), || elements::empty(".points"));
        }
        None => elements::empty(".points"),
    });
    decoration("points")
}

pub fn streak_meter() -> AnyView {
    // A full meter stays full for its move, and then starts again.
    let lit = || read(Merge::merging_run).checked_sub(1).map_or(0, |run| run % STREAK_LENGTH + 1);
    let notches = move || {
        let notch = |index| span(if index < lit() { "notch is-lit" } else { "notch" }, "");
        let label = format!("{} of {STREAK_LENGTH} merging moves in a row", lit());
        picture("notches", &label, (0..STREAK_LENGTH).map(notch).collect())
    };
    block("meter", vec![span("figure-label", "Merge streak"), live(notches), decoration("stamp")])
}

pub fn ladder() -> AnyView {
    let stamped = RwSignal::new(false);
    on_events(move |events| {
        let fired = events
            .iter()
            .find_map(|event| if let Event::Fired(power @ FIRST_STAMPED..) = event { Some(*power) } else { None });
        stamped.set(fired.is_some());
        if let Some(power) = fired {
            elements::flash(".stamp", &format!("{} fired", glaze_name(power.into())));
        }
    });
    // Patched in place, so that a new glaze costs one rung. `keyed` has put a memo of `u64` in the wasm already.
    let best = ArcMemo::new(|_| read(|merge| u64::from(merge.best_tile().power())));
    live(move || {
        let best = best.get() as u32;
        let rung = |power| match power <= best {
            true => block(
                if power == best && stamped.get_untracked() { "rung is-stamped" } else { "rung" },
                vec![swatch(power), span("rung-name", glaze_name(power))],
            ),
            false => block(
                "rung is-unfired",
                vec![span("swatch", &(1u32 << power).to_string()), span("rung-name", "Not yet fired")],
            ),
        };
        let top = best.max(untrack(|| read(|merge| merge.target().power().into())));
        // Eleven rungs fit a phone; the lowest make way.
        list("ladder", (top.saturating_sub(10).max(1)..=top).map(rung).collect())
    })
}
