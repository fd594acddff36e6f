//! The whole API, from a request to its response. The server and the edge function only carry bytes to and from it.
//!
//! `routes` lists the calls. Each is a method of `Exchange`, in the file of its subject.

mod actor;
mod board;
mod devices;
mod exchange;
mod groups;
mod health;
mod host;
mod http;
mod ledger;
mod moderation;
mod owner;
mod player;
mod post;
mod record;
mod routes;
mod upkeep;
mod weeks;
mod write_check;

pub use exchange::Api;
pub use host::{Host, Unavailable};
pub use http::{LONG_BODY_BYTES, Request, Response};
pub use moderation::Moderator;
pub use upkeep::Upkeep;
