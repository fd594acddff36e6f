//! The board that Word and Merge share.

mod gestures;
mod sprites;

use leptos::prelude::*;

use super::feedback::announce::spoken_face;
use super::play::{self, input};
use super::widgets::tiles::{self, glaze_class, is_charged};
use super::widgets::{block, live, nothing, show, span, text, tool};
use crate::engine::{Action, Actions, Direction};
use crate::store::{settings, table};
use sprites::{Motion, Sprite, Sprites};

/// From 128 a merge ripples in honey, and from 256 a tile has a sheen.
const HOT: u32 = 7;
const GLOSSY: u32 = 8;

fn face_at(cell: usize) -> String {
    table::read(|session| session.game.faces().into_iter().nth(cell).unwrap_or_default())
}

/// Tiles glide on a layer of their own. The still grid beneath is what a screen reader reads.
pub fn board() -> AnyView {
    let side = table::read(|session| session.game.faces().len()).isqrt();
    let sprites = Sprites::new(side as u8);
    gestures::listen();
    let tiles = view! {
        <div class="tiles" aria-hidden="true">
            <For each=move || sprites.all() key=|sprite| sprite.id children=move |sprite| tile(sprite, side as u8) />
        </div>
    };
    let rows = (0..side).map(|row| {
        let cells: Vec<_> = (0..side).map(|column| well(row * side + column)).collect();
        view! { <div role="row">{cells}</div> }.into_any()
    });
    let grid = view! { <div class="wells" role="table" aria-label="Cells">{rows.collect::<Vec<_>>()}</div> };
    play::board(&format!("board side-{side}"), vec![grid.into_any(), tiles.into_any(), live(move || cue(side as u8))])
}

fn well(cell: usize) -> AnyView {
    let role = move || is_charged(&face_at(cell)).then_some("button");
    let spoken = text(move || spoken_face(&face_at(cell)));
    view! {
        <div class="well" role="cell" data-spot=cell.to_string()>
            <span class="visually-hidden" role=role>{spoken}</span>
        </div>
    }
    .into_any()
}

fn tile(sprite: Sprite, side: u8) -> AnyView {
    let read = |part: fn(u8, Motion, u8) -> Option<String>| {
        let state = sprite.state.clone();
        move || {
            let (cell, motion) = state.get();
            part(cell.0, motion, side)
        }
    };
    let class = match sprite.face.parse::<u32>().map(u32::trailing_zeros) {
        Ok(power) => format!(
            "tile {}{}{}",
            glaze_class(power),
            if power >= HOT { " is-hot" } else { "" },
            if power >= GLOSSY { " is-glossy" } else { "" }
        ),
        Err(_) => "tile".to_owned(),
    };
    view! {
        <div
            class=class
            style=("--phase", (sprite.id * 4 % 9).to_string())
            data-tile=""
            data-face=sprite.face.clone()
            data-cell=read(|cell, _, _| Some(cell.to_string()))
            data-motion=read(|_, motion, _| Some(motion.name()))
            data-leaving=read(|_, motion, _| motion.is_leaving().then(String::new))
            style=("--x", read(|cell, _, side| Some((cell % side).to_string())))
            style=("--y", read(|cell, _, side| Some((cell / side).to_string())))
        >
            {tiles::face(&sprite.face)}
        </div>
    }
    .into_any()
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
                style=("--x", (cell.0 % side).to_string())
                style=("--y", (cell.0 / side).to_string())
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
        tool(direction.name(), &label, None, || true, move || input::act(&Action::Slide(direction)))
    };
    let order = [Direction::Left, Direction::Up, Direction::Down, Direction::Right];
    show(|| settings::get().pad, move || block("pad", order.map(arrow).into()))
}
