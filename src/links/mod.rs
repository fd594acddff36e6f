//! The app's addresses, and the texts that carry them. Pure, so that every parser is tested and fuzzed natively.

mod address;
mod board;
mod error;
mod game;
mod page;
mod parameters;
mod reply;
mod screen;
mod share;
mod squares;
mod targets;

pub use address::Address;
pub use board::{BoardLink, BoardQuery, Scope};
pub use error::LinkError;
pub use game::{GameLink, ReplayLink, ReplayView};
pub use page::Page;
pub use parameters::Parameters;
pub use reply::ChallengeReply;
pub use screen::{FromQuery, Screen, invite_in};
pub use share::{Sender, custom_word_text, day_text, reply_text, share_text};
pub use squares::{Square, squares};
pub use targets::{ArchiveLink, CompareLink, DevicesLink, FriendLink, GroupLink, InviteLink};
