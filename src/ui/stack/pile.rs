//! The pile and its tiles.

use leptos::prelude::*;

use super::particles::Particles;
use super::{picks, read};
use crate::engine::stack::{self, COLUMNS, LAYOUT, ROWS, Stack, letter_value};
use crate::engine::{Cell, Event, Letter, Status};
use crate::platform::{elements, page};
use crate::ui::play::{self, input};
use crate::ui::scope::on_events;
use crate::ui::widgets::{block, show, text};

/// Tiles to a row once the pile has spread out.
const SPREAD_COLUMNS: usize = 5;
/// A word of this score shakes the pile as hard as any can.
const HARDEST_SHAKE: u32 = 400;

fn letter(cell: Cell) -> Option<Letter> {
    read(|stack| stack.letter(cell))
}

pub fn view() -> AnyView {
    let particles = Particles::new();
    on_events(move |events| events.iter().for_each(|event| animate(event, particles)));
    let class = || if read(Stack::is_spread) { "pile-tiles is-spread" } else { "pile-tiles" };
    let tap = |event: web_sys::MouseEvent| {
        let cell =
            elements::target(&event, "[data-tile]").and_then(|tile| tile.get_attribute("data-cell")?.parse().ok());
        cell.map(Cell).into_iter().for_each(picks::toggle);
    };
    let tiles: Vec<_> = stack::cells().map(|cell| show(move || letter(cell).is_some(), move || tile(cell))).collect();
    let tiles = view! { <div class=class on:click=tap>{tiles}</div> };
    let canvas = view! { <canvas class="particles" aria-hidden="true"></canvas> };
    block("board-frame", vec![play::board("pile", vec![tiles.into_any()]), canvas.into_any()])
}

fn animate(event: &Event, particles: Particles) {
    match event {
        Event::Accepted { cells, breakdown, .. } => {
            let tiles = cells.iter().filter_map(|cell| page::find(&format!("[data-tile][data-cell='{}']", cell.0)));
            particles.burst(&tiles.map(|tile| elements::centre(&tile)).collect::<Vec<_>>());
            if let Some(board) = page::find("[data-board]") {
                elements::set_style(
                    &board,
                    "--shake",
                    &format!("{}px", 1 + breakdown.score().min(HARDEST_SHAKE) * 9 / HARDEST_SHAKE),
                );
                elements::pulse(&board, "shake");
            }
            if elements::has_focus("[data-tile]") {
                elements::focus("[data-board]");
            }
        }
        Event::Rejected { .. } => page::find(".picked-well").iter().for_each(|well| elements::pulse(well, "refuse")),
        Event::Shuffled { .. } => input::pulse_board("flip"),
        Event::Ended(Status::Won) => particles.confetti(),
        _ => {}
    }
}

/// Column and row in half tiles from the middle, and the layer.
fn position(cell: Cell) -> [i32; 3] {
    if !read(Stack::is_spread) {
        let place = LAYOUT[cell.index()];
        let from_middle = |coordinate: u8, count: u8| i32::from(coordinate) * 2 + 1 - i32::from(count);
        return [from_middle(place.column, COLUMNS), from_middle(place.row, ROWS), place.layer.into()];
    }
    let remaining = read(Stack::remaining);
    let index = remaining.iter().position(|&other| other == cell).unwrap_or(0);
    let (row, rows) = (index / SPREAD_COLUMNS, remaining.len().div_ceil(SPREAD_COLUMNS));
    let in_row = (remaining.len() - row * SPREAD_COLUMNS).min(SPREAD_COLUMNS);
    [(index % SPREAD_COLUMNS * 2 + 1) as i32 - in_row as i32, (row * 2 + 1) as i32 - rows as i32, 0]
}

fn tile(cell: Cell) -> AnyView {
    // One closure type for all the attributes, so that the wasm holds their machinery once.
    let of = |part: fn(Cell) -> Option<String>| move || part(cell);
    let label = |cell: Cell| {
        let (place, letter) = (LAYOUT[cell.index()], letter(cell)?);
        let spot = format!("layer {}, row {}, column {}", place.layer + 1, place.row + 1, place.column + 1);
        Some(format!(
            "{} {}, {}",
            letter.upper(),
            letter_value(letter),
            if read(Stack::is_spread) { "spread out" } else { &spot }
        ))
    };
    view! {
        <button
            type="button"
            class=format!("block layer-{}", LAYOUT[cell.index()].layer)
            data-tile=""
            data-cell=cell.0.to_string()
            data-face=of(|cell| letter(cell).map(|letter| letter.to_string()))
            aria-label=of(label)
            aria-pressed=of(|cell| Some(picks::cells().contains(&cell).to_string()))
            aria-disabled=of(|cell| (!read(|stack| stack.is_free(cell))).then(|| "true".to_owned()))
            aria-hidden=of(|cell| read(|stack| stack.is_covered(cell)).then(|| "true".to_owned()))
            tabindex=of(|cell| (!read(|stack| stack.is_free(cell))).then(|| "-1".to_owned()))
            style=("--x", of(|cell| Some(position(cell)[0].to_string())))
            style=("--y", of(|cell| Some(position(cell)[1].to_string())))
            style=("--z", of(|cell| Some(position(cell)[2].to_string())))
        >
            <span class="block-face" data-value=of(|cell| letter(cell).map(|letter| letter_value(letter).to_string()))>
                {text(move || letter(cell).map(|letter| letter.upper().to_string()).unwrap_or_default())}
            </span>
        </button>
    }
    .into_any()
}
