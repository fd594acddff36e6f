use leptos::prelude::*;

use super::grade_tile::{GradeTile, grade_name};
use crate::engine::Kind;
use crate::formats::Grade;

/// A result's tile, large. Its glaze and border are its grade's, and each puzzle has a rosette of its own.
#[component]
pub fn FiredTile(#[prop(into)] grade: Signal<Option<Grade>>, kind: Kind, seed: u64) -> impl IntoView {
    // A day's three Dailies have one seed.
    let seed = seed % 105 + kind as u64 * 37;
    // Coprime, so that 105 puzzles running all differ.
    let (count, width, reach) = (6 + seed % 7, 4 + seed % 3 * 2, 9 + seed % 5);
    let petal = move |index: u64, turn: u64, reach: u64| {
        let shape = format!("M0-3Q{width}-{half} 0-{reach}Q-{width}-{half} 0-3", half = reach * 2 / 3);
        view! { <path d=shape transform=format!("rotate({})", (index * 360 + turn) / count) /> }
    };
    view! {
        <div class=move || format!("fired-tile {}", grade.get().map_or("", grade_name)) aria-hidden="true">
            <GradeTile grade />
            <svg class="rosette" viewBox="-50 -50 100 100">
                <g>{(0..count).map(|index| petal(index, 0, 22)).collect_view()}</g>
                <g>{(0..count).map(|index| petal(index, 180, reach)).collect_view()}</g>
                <circle r="3" />
            </svg>
        </div>
    }
}
