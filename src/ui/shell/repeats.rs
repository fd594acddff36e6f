//! A press of a control that is marked `data-once` counts once, however it is repeated or held. The repeat is stopped at
//! the window, since by then something else may lie under the finger. So is the click of a tap that ends a game.

use crate::ui::game_parts::is_within;
use crate::ui::hooks::listen_first;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, KeyboardEvent, MouseEvent, PointerEvent};

/// The second tap of a double tap comes this soon, and this near.
const REPEAT_MS: f64 = 400.0;
const REPEAT_PIXELS: i32 = 30;

#[derive(Clone)]
struct Press {
    control: Element,
    time: f64,
    x: i32,
    y: i32,
}

impl Press {
    fn is_recent(&self, event: &Event) -> bool {
        event.time_stamp() - self.time < REPEAT_MS
    }

    fn is_echoed_by(&self, event: &MouseEvent) -> bool {
        self.is_recent(event)
            && (event.client_x() - self.x).abs().max((event.client_y() - self.y).abs()) < REPEAT_PIXELS
    }
}

pub fn stop_repeated_presses() {
    let last = StoredValue::new_local(None::<Press>);
    let is_touch = StoredValue::new(false);
    let left_board_at = StoredValue::new(None::<f64>);

    listen_first("pointerdown", move |event: &PointerEvent| {
        left_board_at.set_value(None);
        is_touch.set_value(event.pointer_type() != "mouse");
        if last.read_value().as_ref().is_some_and(|last| last.is_echoed_by(event)) {
            event.stop_propagation();
        }
    });
    listen_first("pointerup", move |event: &PointerEvent| {
        left_board_at.set_value(is_within(event, "[data-board]").then(|| event.time_stamp()));
    });
    // A double click would select the text that has taken the control's place.
    listen_first("mousedown", move |event: &MouseEvent| {
        if event.detail() > 1 && last.read_value().as_ref().is_some_and(|last| last.is_echoed_by(event)) {
            event.prevent_default();
        }
    });
    listen_first("click", move |event: &MouseEvent| {
        let control = marked_control(event);
        // `detail` counts a mouse's clicks, and is 0 for a key. Not every phone counts taps.
        let is_repeat = last.read_value().as_ref().is_some_and(|last| match event.detail() {
            0 => last.is_recent(event) && control.as_ref() == Some(&last.control),
            1 => is_touch.get_value() && last.is_echoed_by(event),
            _ => last.is_echoed_by(event) || control.as_ref() == Some(&last.control),
        });
        // The board acts as the finger lifts, so the end card can be under it before the click comes.
        let is_boards = left_board_at.get_value().is_some_and(|time| event.time_stamp() - time < REPEAT_MS);
        if is_repeat || (is_boards && event.detail() > 0 && is_within(event, ".end-card")) {
            event.prevent_default();
            event.stop_propagation();
        } else {
            let (time, x, y) = (event.time_stamp(), event.client_x(), event.client_y());
            last.set_value(control.map(|control| Press { control, time, x, y }));
        }
    });
    // A held Enter would press on, and then press whatever takes the focus.
    listen_first("keydown", |event: &KeyboardEvent| {
        if event.repeat() && event.key() == "Enter" {
            event.prevent_default();
            event.stop_propagation();
        }
    });
}

fn marked_control(event: &Event) -> Option<Element> {
    event.target()?.dyn_into::<Element>().ok()?.closest("[data-once]").ok()?
}
