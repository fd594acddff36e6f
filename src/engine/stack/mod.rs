//! Stack: spell words from the free tiles of a layered pile until it is gone.

mod advice;
mod bag;
mod deal;
mod game;
mod layout;
mod pile;
mod rules;
mod scoring;
mod top_words;

pub use advice::Preview;
pub use bag::{Bag, is_vowel};
pub use game::{Accepted, Stack};
pub use layout::{LARGE_LAYOUTS, Layout, MOST_TILES, PYRAMID, Place, WEEKDAY_LAYOUTS};
pub use pile::SHORTEST_WORD;
pub use scoring::{Breakdown, CLEAR_BONUS, SHUFFLE_COST, SWAP_COST, TOP_COMBO, Tier, letter_value};
