//! The leaderboard's rules and wire types. Pure: the clock and the database are handed in.
//!
//! The app links only `wire`, `code`, `ranked` and `standing`. The rest runs in the server and, as wasm, in the edge
//! function.

#[cfg(feature = "api")]
pub mod api;
mod code;
#[cfg(feature = "api")]
pub mod database;
#[cfg(feature = "api")]
mod denial;
#[cfg(feature = "api")]
mod key;
#[cfg(feature = "api")]
mod meters;
#[cfg(feature = "api")]
mod name;
#[cfg(feature = "api")]
mod order;
mod ranked;
#[cfg(feature = "api")]
mod settings;
mod standing;
#[cfg(feature = "api")]
mod verify;
mod wire;

pub use code::Code;
pub use ranked::{MIN_MS_PER_MOVE, Unranked, action_limit, check_ranked};
pub use standing::Share;
pub use wire::*;
#[cfg(feature = "api")]
pub use {
    denial::Denial,
    key::{Key, parse_player_id},
    settings::Settings,
    verify::{Verified, verify},
};
