use leptos::html;
use leptos::prelude::*;

use super::lamp::Lamp;
use super::particles::Particles;
use super::picks::Picks;
use crate::engine::stack::{Stack, letter_value};
use crate::engine::{Event, Status};
use crate::store::game::use_game;
use crate::tiles::PileTile;
use crate::ui::game_parts::{Board, Pulse, centre, use_board};

/// A word of this score shakes the pile as hard as any can.
const HARDEST_SHAKE: u32 = 400;

#[component]
pub fn Pile(stack: Memo<Stack>, picks: Picks) -> impl IntoView {
    let (board, particles) = (use_board(), Particles::new());
    let shake_pixels = RwSignal::new(0);
    use_game().on_events(move |events| {
        for event in events {
            match event {
                Event::Accepted { breakdown, .. } => {
                    shake_pixels.set(1 + breakdown.score().min(HARDEST_SHAKE) * 9 / HARDEST_SHAKE);
                    board.pulse(Some(Pulse::Shake));
                }
                Event::Shuffled { .. } => board.pulse(Some(Pulse::Flip)),
                Event::Ended(Status::Won) => particles.confetti(),
                _ => {}
            }
        }
    });
    let tiles = Memo::new(move |_| stack.with(PileTile::all));
    // A tile that has been taken keeps its first look until its row goes.
    let follow = move |first: PileTile| {
        Memo::new(move |_| *tiles.read().iter().find(|tile| tile.cell == first.cell).unwrap_or(&first))
    };
    let layout = stack.read_untracked().layout();
    view! {
        <div
            class="board-frame"
            style:--columns=layout.columns.to_string()
            style:--rows=layout.rows.to_string()
            style:--shake=move || format!("{}px", shake_pixels.get())
        >
            <Board class="pile">
                <div class="pile-tiles" class:is-spread=move || stack.read().is_spread()>
                    <For each=move || tiles.get() key=|tile| tile.cell let:first>
                        <Block tile=follow(first) picks particles />
                    </For>
                </div>
            </Board>
            <Lamp stack />
            <canvas node_ref=particles.canvas class="particles" aria-hidden="true" />
        </div>
    }
}

#[component]
fn Block(tile: Memo<PileTile>, picks: Picks, particles: Particles) -> impl IntoView {
    let (board, button) = (use_board(), NodeRef::<html::Button>::new());
    let (cell, layer) = tile.with_untracked(|tile| (tile.cell, tile.place.layer));
    use_game().on_events(move |events| {
        let is_taken = matches!(events.first(), Some(Event::Accepted { cells, .. }) if cells.contains(&cell));
        if let Some(button) = button.get().filter(|_| is_taken) {
            particles.burst(centre(&button));
            if document().active_element().as_ref() == Some(&button) {
                board.focus();
            }
        }
    });
    view! {
        <button
            node_ref=button
            type="button"
            class=format!("block layer-{layer}")
            data-tile=""
            data-cell=cell.0.to_string()
            data-face=move || tile.get().letter.to_string()
            aria-label=move || tile.get().label()
            aria-pressed=move || picks.cells.read().contains(&cell).to_string()
            aria-disabled=move || (!tile.get().is_free).then_some("true")
            aria-hidden=move || tile.get().is_covered.then_some("true")
            tabindex=move || (!tile.get().is_free).then_some("-1")
            style:--x=move || tile.get().x.to_string()
            style:--y=move || tile.get().y.to_string()
            style:--z=move || tile.get().z.to_string()
            on:click=move |_| picks.toggle(cell)
        >
            <span class="block-face" data-value=move || letter_value(tile.get().letter).to_string()>
                {move || tile.get().letter.to_string()}
            </span>
        </button>
    }
}
