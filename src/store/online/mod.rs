//! The leaderboard, and who the player is there.

mod account;
mod api;
mod boards;
mod delivery;
mod devices;
mod friends;
mod groups;
mod identity;
mod names;
mod outbox;
mod owner;
mod owner_acts;

pub use account::Account;
pub use api::ApiClient;
pub use boards::{Reported, result_of};
pub use friends::{FriendError, Friends};
pub use identity::Identity;
pub use names::Renamed;
pub use outbox::{Outbox, Posting};
pub use owner::{Measure, Owner};
