//! The board that Word and Merge share.

mod gestures;
mod layer;
mod sprite;

pub use layer::rest_ms;
use leptos::prelude::*;

use super::feedback::announce::spoken_face;
use super::play::{self, input};
use super::widgets::tiles::is_charged;
use super::widgets::{block, live, nothing, show, span, tool};
use crate::engine::{Action, Actions, Direction};
use crate::store::{settings, table};

/// Tiles glide on a layer of their own. The still grid beneath is what a screen reader reads.
pub fn board() -> AnyView {
    let side = table::read(|session| session.game.faces().len()).isqrt() as u8;
    gestures::listen();
    let fill = move |element| untrack(|| layer::fill(element, side));
    let tiles = view! { <div class="tiles" aria-hidden="true" use:fill /> };
    play::board(&format!("board side-{side}"), vec![live(wells), tiles.into_any(), live(move || cue(side))])
}

fn wells() -> AnyView {
    let faces = table::read(|session| session.game.faces());
    let side = faces.len().isqrt();
    let well = |cell: usize| {
        let role = is_charged(&faces[cell]).then_some("button");
        view! {
            <div class="well" role="cell" data-spot=cell.to_string()>
                <span class="visually-hidden" role=role>{spoken_face(&faces[cell])}</span>
            </div>
        }
        .into_any()
    };
    let row = |row| view! { <div role="row">{(row * side..(row + 1) * side).map(well).collect::<Vec<_>>()}</div> };
    let rows: Vec<_> = (0..side).map(|index| row(index).into_any()).collect();
    view! { <div class="wells" role="table" aria-label="Cells">{rows}</div> }.into_any()
}

/// Points at the action that the guide, the coach or a review suggests.
fn cue(side: u8) -> AnyView {
    match input::cue() {
        Some(Action::Slide(direction)) => {
            block(&format!("cue-arrow cue-{}", direction.name()), vec![span("icon icon-left", "")])
        }
        Some(Action::Commit(cell)) => view! {
            <span
                class="cue-ring"
                style=("--column", (cell.0 % side).to_string())
                style=("--row", (cell.0 / side).to_string())
            />
        }
        .into_any(),
        _ => nothing(),
    }
}

pub fn arrow_key(key: &str) -> Option<Direction> {
    Direction::ALL
        .into_iter()
        .find(|direction| key.strip_prefix("Arrow").is_some_and(|name| name.eq_ignore_ascii_case(direction.name())))
}

/// A slide as the worker writes it.
pub fn logged_slide(text: &str) -> Option<Direction> {
    if let Some(Ok(Action::Slide(direction))) = Actions::new(text).next() { Some(direction) } else { None }
}

pub fn pad() -> AnyView {
    let arrow = |direction: Direction| {
        let label = format!("Slide {}", direction.name());
        tool(direction.name(), &label, None, play::is_playing, move || input::act(&Action::Slide(direction)))
    };
    let order = [Direction::Left, Direction::Up, Direction::Down, Direction::Right];
    show(|| settings::get().pad, move || block("pad", order.map(arrow).into()))
}
