//! The leaderboard, and who the player is there. Nothing in play waits for any of it.

mod account;
mod api;
mod boards;
mod devices;
mod friends;
mod groups;
mod identity;
mod outbox;
mod owner;

pub use account::Account;
pub use api::{Api, Failure};
pub use boards::{BoardQuery, Scope, result_of};
pub use friends::Friends;
pub use identity::{Identity, Renamed};
pub use outbox::{Outbox, Posting};
pub use owner::{Measure, Owner};
