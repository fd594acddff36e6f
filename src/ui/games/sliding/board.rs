use leptos::prelude::*;

use super::swipes::listen_for_swipes;
use super::tile::SlotFinder;
use super::tile_layer::TileLayer;
use crate::engine::{Action, Cell, Face};
use crate::locale::t;
use crate::store::game::use_game;
use crate::tiles::Tempo;
use crate::ui::components::{Glyph, Icon};
use crate::ui::feedback::narration;
use crate::ui::game_parts::{Board, use_input, use_tempo};
use crate::ui::hooks::Timer;

/// Tiles glide on a layer of their own. The still grid beneath is what a screen reader reads.
#[component]
pub fn SlidingBoard(
    /// For Word, whose committed tiles fly to the guess bar.
    #[prop(optional)]
    find_slot: Option<SlotFinder>,
    /// The tile that is lifted at a win.
    #[prop(optional)]
    target: Option<Face>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let game = use_game();
    let faces = Memo::new(move |_| game.with(|session| session.game.faces()));
    let side = faces.read_untracked().len().isqrt() as u8;
    listen_for_swipes();
    view! {
        <Board class=format!("board side-{side}")>
            <CellGrid faces side />
            <TileLayer faces side find_slot target />
            <Cue side />
            {children.map(|children| children())}
        </Board>
    }
}

#[component]
fn CellGrid(faces: Memo<Vec<Option<Face>>>, side: u8) -> impl IntoView {
    // Nobody reads the cells between fast slides, so they wait for a pause.
    let (shown, tempo, pause) = (RwSignal::new(faces.get_untracked()), use_tempo(), Timer::new());
    let show = move || shown.set(faces.get_untracked());
    use_game().on_events(move |_| if tempo.get() == Tempo::Calm { show() } else { pause.after(Tempo::CALM_MS, show) });
    let well = move |cell: u8| {
        let face = Memo::new(move |_| shown.read()[Cell(cell).index()]);
        view! {
            <div class="well" role="cell" data-spot=cell.to_string()>
                <span class="visually-hidden" role=move || face.get().is_some_and(Face::is_charged).then_some("button")>
                    {move || narration::face(face.get())}
                </span>
            </div>
        }
    };
    let row = move |row: u8| view! { <div role="row">{(row * side..(row + 1) * side).map(well).collect_view()}</div> };
    view! { <div class="wells" role="table" aria-label=t!("Cells")>{(0..side).map(row).collect_view()}</div> }
}

/// Points at the action that the guide, the coach or a review suggests.
#[component]
fn Cue(side: u8) -> impl IntoView {
    let input = use_input();
    move || match input.cue.get() {
        Some(Action::Slide(direction)) => {
            let class = format!("cue-arrow cue-{}", direction.name());
            view! { <div class=class><Icon glyph=Glyph::Left /></div> }.into_any()
        }
        Some(Action::Commit(Cell(cell))) => {
            let (column, row) = ((cell % side).to_string(), (cell / side).to_string());
            view! { <span class="cue-ring" style:--column=column style:--row=row /> }.into_any()
        }
        _ => ().into_any(),
    }
}
