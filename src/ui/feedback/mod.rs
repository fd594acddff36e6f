//! Three of the four listeners to a game's events. The fourth, animation, belongs to each board.

pub mod announce;
pub mod sound;
mod vibration;

use super::scope::on_events;

pub fn start() {
    on_events(sound::hear);
    on_events(vibration::hear);
    on_events(announce::hear);
}
