use leptos::html::Div;
use leptos::prelude::*;

use crate::engine::{Cell, Face};
use crate::tiles::{Glaze, Motion, Point, SlidingTile};
use crate::ui::components::TileFace;

/// A sheen crosses a tile in the first of so many seconds.
const SHEEN_SECONDS: u32 = 9;
const LETTER_WEIGHT: u8 = 3;

/// Where on the screen a slot of the guess bar is.
pub type SlotFinder = Callback<u8, Option<Point>>;

/// It stands on its new cell at once, and its keyframes start from `--offset`.
#[component]
pub fn Tile(
    tile: ArcRwSignal<SlidingTile>,
    side: u8,
    layer: NodeRef<Div>,
    find_slot: Option<SlotFinder>,
    target: Option<Face>,
) -> impl IntoView {
    let tile = RwSignal::from(tile);
    let SlidingTile { id, face, .. } = tile.get_untracked();
    let glaze = face.number().map(Glaze::of);
    let place = move |Cell(cell): Cell| (i32::from(cell % side), i32::from(cell / side));
    let flight = move |(column, row): (i32, i32), slot: u8| {
        let (layer, to) = (layer.get_untracked()?.get_bounding_client_rect(), find_slot?.run(slot)?);
        let middle = |index: i32| (f64::from(index) + 0.5) * layer.width() / f64::from(side);
        let (across, down) = (to.x - layer.left() - middle(column), to.y - layer.top() - middle(row));
        Some(format!("{}px, {}px", across as i32, down as i32))
    };
    let offset = move || {
        let SlidingTile { cell, from, motion, .. } = tile.get();
        let ((from_column, from_row), (column, row)) = (place(from), place(cell));
        match motion {
            Motion::Still => String::new(),
            Motion::Flown { slot } => flight((column, row), slot).unwrap_or_default(),
            _ => format!("{}%, {}%", (from_column - column) * 100, (from_row - row) * 100),
        }
    };
    let is_glossy = glaze.is_some_and(Glaze::is_glossy);
    let marks = [
        (glaze.is_some_and(Glaze::is_hot), " is-hot"),
        (is_glossy, " is-glossy"),
        (target == Some(face), " is-target"),
    ];
    let marks: String = marks.into_iter().filter_map(|(is_so, class)| is_so.then_some(class)).collect();
    view! {
        <div
            class=format!("tile{marks}")
            data-tile=""
            data-face=face.to_string()
            data-cell=move || tile.get().cell.0.to_string()
            data-motion=move || tile.get().motion.name()
            data-leaving=move || tile.get().motion.is_leaving().then_some("")
            style:--column=move || place(tile.get().cell).0.to_string()
            style:--row=move || place(tile.get().cell).1.to_string()
            style:--offset=offset
            style:--weight=glaze.map_or(LETTER_WEIGHT, Glaze::weight).to_string()
            style:--phase=is_glossy.then(|| (1 + id.0 % (SHEEN_SECONDS - 1)).to_string())
        >
            <TileFace face />
        </div>
    }
}
