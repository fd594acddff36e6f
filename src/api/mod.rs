//! The whole API, from a request to its response: scores, players and their devices, groups, and the owner's calls.
//!
//! It is pure. The server and the edge function hand it the clock and a database, and only carry bytes to and from it.
//! The app links only `wire`. `http/routes.rs` lists the calls, and each is a method of `Exchange` in its subject's file.

mod wire;
pub use wire::*;

#[cfg(feature = "api")]
pub mod database;
#[cfg(feature = "api")]
mod error;
#[cfg(feature = "api")]
mod groups;
#[cfg(feature = "api")]
mod host;
#[cfg(feature = "api")]
mod http;
#[cfg(feature = "api")]
mod limits;
#[cfg(feature = "api")]
mod owner;
#[cfg(feature = "api")]
mod players;
#[cfg(feature = "api")]
mod scores;
#[cfg(feature = "api")]
pub mod secret;
#[cfg(feature = "api")]
mod settings;
#[cfg(feature = "api")]
mod upkeep;
#[cfg(feature = "api")]
mod viewer;

#[cfg(feature = "api")]
pub use self::{
    error::ApiError,
    host::Host,
    http::exchange::Api,
    http::message::{LONG_BODY_BYTES, Request, Response},
    owner::moderator::Moderator,
    players::key::{Key, parse_player_id},
    players::name,
    settings::{MIN_KEEP_DAYS, OwnerKey, Settings},
    upkeep::prune::Upkeep,
};
