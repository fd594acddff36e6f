//! One touch of a sliding board. A commit is final, so a touch that travels at all is never a tap.

use crate::engine::{Cell, Direction};

const TAP_PIXELS: f64 = 10.0;
const SWIPE_PIXELS: f64 = 22.0;

/// In the viewport, in pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Point {
    pub x: f64,
    pub y: f64,
}

#[derive(Clone, Copy, Debug)]
pub struct Gesture {
    start: Point,
    tapped: Option<Cell>,
    has_swiped: bool,
}

impl Gesture {
    /// `cell` is the one under the finger, if any.
    pub fn begin(start: Point, cell: Option<Cell>) -> Self {
        Self { start, tapped: cell, has_swiped: false }
    }

    /// The slide that the touch has just become, if any. It does not wait for the finger to lift.
    pub fn move_to(&mut self, point: Point) -> Option<Direction> {
        let (across, down) = (point.x - self.start.x, point.y - self.start.y);
        let distance = across.abs().max(down.abs());
        self.tapped = self.tapped.filter(|_| distance <= TAP_PIXELS);
        if distance < SWIPE_PIXELS || self.has_swiped {
            return None;
        }
        self.has_swiped = true;
        Some(match (across.abs() > down.abs(), across > 0.0, down > 0.0) {
            (true, true, _) => Direction::Right,
            (true, false, _) => Direction::Left,
            (false, _, true) => Direction::Down,
            (false, _, false) => Direction::Up,
        })
    }

    /// The cell that lifting the finger now would tap.
    pub fn tapped(self) -> Option<Cell> {
        self.tapped
    }
}
