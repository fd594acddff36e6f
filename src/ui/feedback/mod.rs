//! What a game's events sound like, feel like, and say to a screen reader. Animation belongs to each board.

mod announcer;
pub mod narration;
mod sound;
pub mod vibration;

pub use announcer::{Announcer, LiveRegion, use_announcer};
pub use sound::{Sound, Sounds, use_sounds};
