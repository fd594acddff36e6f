//! The leaderboard's rules and wire types. Pure: the clock and the database are handed in.
//!
//! The app links only `wire`, `board_id`, `code`, `ranked` and `standing`. The rest runs in the server and, as wasm, in
//! the edge function.

#[cfg(feature = "api")]
pub mod api;
mod board_id;
#[cfg(feature = "api")]
mod claim;
mod code;
#[cfg(feature = "api")]
pub mod database;
#[cfg(feature = "api")]
mod denial;
#[cfg(feature = "api")]
mod figures;
#[cfg(feature = "api")]
mod key;
#[cfg(feature = "api")]
mod meters;
#[cfg(feature = "api")]
mod name;
#[cfg(feature = "api")]
mod offence;
#[cfg(feature = "api")]
mod order;
#[cfg(feature = "api")]
mod points;
mod ranked;
#[cfg(feature = "api")]
mod readers;
#[cfg(feature = "api")]
mod roster;
#[cfg(feature = "api")]
mod secret;
#[cfg(feature = "api")]
mod settings;
mod standing;
#[cfg(feature = "api")]
mod verify;
#[cfg(feature = "api")]
mod viewer;
mod wire;

pub use board_id::{BoardId, Period};
pub use code::Code;
pub use ranked::{MIN_MS_PER_MOVE, Unranked, action_limit, check_ranked};
pub use standing::Share;
pub use wire::*;
#[cfg(feature = "api")]
pub use {
    denial::Denial,
    key::{Key, parse_player_id},
    name::clean as clean_name,
    secret::as_issued,
    settings::{MIN_KEEP_DAYS, OwnerKey, Settings},
    verify::{Verified, verify},
};
