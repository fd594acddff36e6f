use leptos::prelude::*;

use super::guess::{GuessSlot, SlotLook};
use crate::engine::word::Mark;
use crate::links::Square;

/// The picture that is shared, in the shapes of Word's marks. The figures beside it say as much in words.
#[component]
pub fn Squares(rows: Vec<Vec<Square>>) -> impl IntoView {
    let slot = |square| {
        let look = match square {
            Square::Star => return view! { <span class="slot is-star" /> }.into_any(),
            Square::Good => SlotLook::Marked(Mark::Correct),
            Square::Middling => SlotLook::Marked(Mark::Present),
            Square::Poor => SlotLook::Marked(Mark::Absent),
            Square::Missing => SlotLook::Next,
        };
        view! { <GuessSlot look /> }.into_any()
    };
    let row = |row: Vec<Square>| view! { <div class="guess">{row.into_iter().map(slot).collect_view()}</div> };
    view! { <div class="squares" aria-hidden="true">{rows.into_iter().map(row).collect_view()}</div> }
}
