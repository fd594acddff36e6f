//! The app's addresses, and the texts that carry them. Pure, so that every parser is tested and fuzzed natively.

mod address;
mod board;
mod error;
mod game;
mod group_texts;
mod page;
mod parameters;
mod preview;
mod reminder;
mod reply;
mod screen;
mod share;
mod squares;
mod targets;

pub use address::Address;
pub use board::{BoardLink, BoardQuery, Scope};
pub use error::LinkError;
pub use game::{GameLink, ReplayLink, ReplayView};
pub use group_texts::{
    first_place, group_link, honour_lines, mend_to_beat, nudge_text, poster_text, standings_text, streak_line, turnout,
    when_final,
};
pub use page::Page;
pub use parameters::Parameters;
pub use preview::LinkPreview;
pub use reminder::Reminder;
pub use reply::ChallengeReply;
pub use screen::{FromQuery, Screen, invite_in};
pub use share::{Sender, custom_word_text, day_text, reply_text, result_text, share_text};
pub use squares::{Square, squares};
pub use targets::{ArchiveLink, CompareLink, DevicesLink, FriendLink, GroupLink, InviteLink, MendLink, TodayLink};
