//! The leaderboard's rules and wire types. Pure: the clock and the database are handed in.
//!
//! The app links only `wire` and `ranked`. The rest runs in the server and, as wasm, in the edge function.

#[cfg(feature = "api")]
pub mod api;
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
#[cfg(feature = "api")]
mod verify;
mod wire;

pub use ranked::{MIN_MS_PER_MOVE, Unranked, action_limit, check_ranked};
pub use wire::*;
#[cfg(feature = "api")]
pub use {
    denial::{Code, Denial},
    key::{Key, parse_player_id},
    settings::Settings,
    verify::{Verified, verify},
};
