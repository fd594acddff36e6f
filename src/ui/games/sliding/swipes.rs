//! Swipes on or near the board, and taps on its tiles.

use leptos::ev::{self, MouseEvent, PointerEvent};
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::Element;

use crate::engine::{Action, Cell};
use crate::platform::clock;
use crate::store::game::use_game;
use crate::tiles::{Gesture, Point};
use crate::ui::game_parts::{is_within, use_input};
use crate::ui::hooks::use_window_event;

/// A click this soon after a touch is that touch's echo.
const ECHO_MS: u64 = 700;
const DOUBLE_TAP_MS: u64 = 400;

pub fn listen_for_swipes() {
    let (game, input) = (use_game(), use_input());
    // The pointer that is down, and what it has done so far.
    let touch = StoredValue::new(None::<(i32, Gesture)>);
    let lifted_at = StoredValue::new(None::<u64>);
    let last_tap = StoredValue::new(None::<((Cell, u32), u64)>);
    let follow = move |event: &PointerEvent| {
        let (pointer, mut gesture) = touch.get_value().filter(|(pointer, _)| *pointer == event.pointer_id())?;
        let slide = gesture.move_to(point(event));
        touch.set_value(Some((pointer, gesture)));
        if let Some(direction) = slide {
            input.act(Action::Slide(direction));
        }
        Some(gesture)
    };

    use_window_event(ev::pointerdown, move |event| {
        // A second finger makes a pinch, so it begins nothing, and ends what the first began.
        let is_ours = event.is_primary()
            && event.button() == 0
            && is_within(&event, ".play-board, .play:not([data-scrolls])")
            && !is_within(&event, "button, a, input, dialog, .end-card");
        touch.set_value(is_ours.then(|| (event.pointer_id(), Gesture::begin(point(&event), cell_under(&event)))));
    });
    use_window_event(ev::pointermove, move |event| _ = follow(&event));
    use_window_event(ev::pointercancel, move |_| touch.set_value(None));
    use_window_event(ev::pointerup, move |event| {
        let Some(gesture) = follow(&event) else { return };
        touch.set_value(None);
        lifted_at.set_value(Some(clock::steady_ms()));
        let Some(cell) = gesture.tapped() else { return };
        // A commit can empty the board, and a new tile can arrive under the finger.
        let tap = (cell, game.with(|session| session.game.moves()));
        if !last_tap.get_value().is_some_and(|(last, at)| last == tap && clock::steady_ms() < at + DOUBLE_TAP_MS) {
            last_tap.set_value(Some((tap, clock::steady_ms())));
            input.act(Action::Commit(cell));
        }
    });
    // Screen readers and voice control click without touching.
    use_window_event(ev::click, move |event| {
        let is_echo = lifted_at.get_value().is_some_and(|lifted| clock::steady_ms() < lifted + ECHO_MS);
        if let Some(cell) = cell_under(&event).filter(|_| !is_echo) {
            input.act(Action::Commit(cell));
        }
    });
}

fn point(event: &MouseEvent) -> Point {
    Point { x: event.client_x().into(), y: event.client_y().into() }
}

fn cell_under(event: &MouseEvent) -> Option<Cell> {
    let element = event.target()?.dyn_into::<Element>().ok()?.closest("[data-tile], [data-spot]").ok()??;
    element.get_attribute("data-cell").or_else(|| element.get_attribute("data-spot"))?.parse().ok().map(Cell)
}
