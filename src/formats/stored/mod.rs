//! The values that a browser stores, and their keys.

mod account;
pub mod envelope;
mod key;
mod player;
mod post;
pub mod released;
mod samples;
mod saved_game;
mod settings;

pub use account::{AccountState, GroupSeen, JoinedGroup, UnsentMend};
pub use key::{Block, Edition, Prefix, SaveSlot, StorageKey};
pub use player::{Friend, MOST_FRIENDS, NAME_LIMIT, NameError, Player, check_name};
pub use post::{Delay, Post, Receipt};
pub use samples::Samples;
pub use saved_game::{Origin, SavedGame};
pub use settings::{Settings, Theme, UiState};
