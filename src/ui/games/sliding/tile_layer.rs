use leptos::html::Div;
use leptos::prelude::*;

use super::tile::{SlotFinder, Tile};
use crate::engine::Face;
use crate::platform::clock;
use crate::store::game::use_game;
use crate::tiles::{SlidingTile, SlidingTiles, Tempo, TileId, rest_ms};
use crate::ui::components::Keyed;
use crate::ui::game_parts::use_tempo;
use crate::ui::hooks::{Timer, use_pace};

/// A `<For>` keeps a little memory for each row that it has ever had, so it is built anew after so many tiles.
const TILES_A_BUILD: u32 = 512;

/// Each tile has a signal of its own, and its row reads nothing else: a signal that outlives its readers keeps a little
/// memory for each.
#[derive(Clone)]
struct TileRow {
    id: TileId,
    tile: ArcRwSignal<SlidingTile>,
}

#[component]
pub fn TileLayer(
    faces: Memo<Vec<Option<Face>>>,
    side: u8,
    find_slot: Option<SlotFinder>,
    target: Option<Face>,
) -> impl IntoView {
    let (pace, tempo, rest) = (use_pace(), use_tempo(), Timer::new());
    let tiles = StoredValue::new(SlidingTiles::new(&faces.read_untracked()));
    let rows = RwSignal::new(updated(&[], tiles.read_value().all()));
    let show = move || rows.update(|rows| *rows = updated(rows, tiles.read_value().all()));
    let come_to_rest = move || {
        tiles.write_value().rest();
        show();
    };
    use_game().on_events(move |events| {
        let (now, length) = (clock::steady_ms(), pace.scale(rest_ms(events)));
        tiles.write_value().follow(events, &faces.read(), now, now + u64::from(length));
        if tempo.get() == Tempo::Hurried {
            rest.cancel();
            come_to_rest();
        } else {
            show();
            rest.after(length, come_to_rest);
        }
    });

    // It changes only with an action that brings a new tile, when the keyframes start anyway.
    let build = Memo::new(move |last: Option<&u32>| {
        let newest = rows.read().last().map_or(0, |row| row.id.0 / TILES_A_BUILD);
        newest.max(last.copied().unwrap_or(0))
    });
    let layer = NodeRef::<Div>::new();
    view! {
        <div node_ref=layer class="tiles" class:has-ripples=move || tempo.get() == Tempo::Calm aria-hidden="true">
            <Keyed by=build let:_build>
                <For each=move || rows.get() key=|row| row.id let:row>
                    <Tile tile=row.tile side layer find_slot target />
                </For>
            </Keyed>
        </div>
    }
}

/// The rows for `tiles`. One that was there keeps its signal, which hears only of a real change.
fn updated(rows: &[TileRow], tiles: Vec<SlidingTile>) -> Vec<TileRow> {
    let row_for = |tile: SlidingTile| match rows.iter().find(|row| row.id == tile.id) {
        Some(row) => {
            row.tile.maybe_update(|shown| std::mem::replace(shown, tile) != tile);
            row.clone()
        }
        None => TileRow { id: tile.id, tile: ArcRwSignal::new(tile) },
    };
    tiles.into_iter().map(row_for).collect()
}
