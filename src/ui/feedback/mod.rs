//! Three of the four listeners to a game's events. The fourth, animation, belongs to each board.

pub mod announce;
pub mod sound;
mod vibration;

use super::scope::{on_events, on_window};

pub fn start() {
    // A swipe plays before the finger lifts, and only the lifting counts as a gesture.
    on_window("pointerup", |_| sound::wake());
    on_events(sound::hear);
    on_events(vibration::hear);
    on_events(announce::hear);
}
