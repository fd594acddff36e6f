//! What a game's events sound like, feel like, and say to a screen reader, and the words for the store's codes.
//! Animation belongs to each board.

mod announcer;
mod last_word;
pub mod messages;
pub mod narration;
mod sound;
pub mod vibration;

pub use announcer::{Announcer, LiveRegion, use_announcer};
pub use last_word::{LastWord, use_last_word};
pub use sound::{Sound, Sounds, use_sounds};
