//! The leaderboard's rules and wire types. Pure: the clock and the database are handed in.
//!
//! `api`, `database` and `policy` run in the server and, as wasm, in the edge function. The app links only the rest.

#[cfg(feature = "api")]
pub mod api;
mod board_id;
mod code;
#[cfg(feature = "api")]
pub mod database;
#[cfg(feature = "api")]
pub mod policy;
mod ranked;
mod standing;
mod wire;

pub use board_id::{BoardId, Period};
pub use code::Code;
#[cfg(feature = "api")]
pub use policy::{
    denial::Denial,
    key::{Key, parse_player_id},
    settings::{MIN_KEEP_DAYS, OwnerKey, Settings},
};
pub use ranked::{MIN_MS_PER_MOVE, Unranked, action_limit, check_ranked};
pub use standing::Share;
pub use wire::*;
