//! Swipes and taps. A commit is final, so a touch that travels at all is never a tap.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Event, PointerEvent};

use crate::engine::{Action, Cell, Direction};
use crate::platform::{clock, elements};
use crate::ui::play::input;
use crate::ui::scope::on_window;

const TAP_PIXELS: i32 = 10;
const SWIPE_PIXELS: i32 = 22;
/// A click this soon after a touch is that touch's echo.
const ECHO_MS: u64 = 700;

#[derive(Clone, Copy, Default)]
struct Gesture {
    touch: Option<Touch>,
    lifted_at: Option<u64>,
}

#[derive(Clone, Copy)]
struct Touch {
    pointer: i32,
    x: i32,
    y: i32,
    /// The tile that lifting would commit, until the touch travels.
    tapped: Option<Cell>,
    has_swiped: bool,
}

fn cell_under(event: &Event) -> Option<Cell> {
    let element = elements::target(event, "[data-tile], [data-spot]")?;
    element.get_attribute("data-cell").or_else(|| element.get_attribute("data-spot"))?.parse().ok().map(Cell)
}

impl Touch {
    /// The slide that the touch has just become, if any. It does not wait for the finger to lift.
    fn travel(&mut self, event: &PointerEvent) -> Option<Direction> {
        let (across, down) = (event.client_x() - self.x, event.client_y() - self.y);
        let distance = across.abs().max(down.abs());
        self.tapped = self.tapped.filter(|_| distance <= TAP_PIXELS);
        if distance < SWIPE_PIXELS || std::mem::replace(&mut self.has_swiped, true) {
            return None;
        }
        Some(match (across.abs() > down.abs(), across > 0, down > 0) {
            (true, true, _) => Direction::Right,
            (true, false, _) => Direction::Left,
            (false, _, true) => Direction::Down,
            (false, _, false) => Direction::Up,
        })
    }
}

impl Gesture {
    fn follow(&mut self, event: &PointerEvent) -> Option<Action> {
        let kind = event.type_();
        if kind == "click" {
            // Screen readers and voice control click without touching.
            let is_echo = self.lifted_at.is_some_and(|lifted| clock::steady_ms() < lifted + ECHO_MS);
            return cell_under(event).filter(|_| !is_echo).map(Action::Commit);
        }
        if kind == "pointerdown" {
            let is_ours = event.button() == 0
                && elements::target(event, ".play").is_some()
                && elements::target(event, "button, a, input, .end-card").is_none();
            let (pointer, x, y) = (event.pointer_id(), event.client_x(), event.client_y());
            self.touch = is_ours.then(|| Touch { pointer, x, y, tapped: cell_under(event), has_swiped: false });
            return None;
        }
        let touch = self.touch.as_mut().filter(|touch| touch.pointer == event.pointer_id())?;
        if kind == "pointercancel" {
            self.touch = None;
            return None;
        }
        let slide = touch.travel(event).map(Action::Slide);
        if kind == "pointermove" {
            return slide;
        }
        self.lifted_at = Some(clock::steady_ms());
        slide.or(self.touch.take()?.tapped.map(Action::Commit))
    }
}

pub fn listen() {
    let gesture = StoredValue::new(Gesture::default());
    for name in ["pointerdown", "pointermove", "pointerup", "pointercancel", "click"] {
        on_window(name, move |event| {
            gesture
                .try_update_value(|gesture| gesture.follow(event.unchecked_ref()))
                .flatten()
                .iter()
                .for_each(input::act);
        });
    }
}
