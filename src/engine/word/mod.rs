//! Word: slide letters, merge pairs to charge them, and commit charged tiles into a guess.

mod answers;
mod custom;
mod deck;
mod decoys;
mod game;
mod marks;
mod opening;
mod rescue;
mod supply;
mod tile;
mod week;
mod word_list;

pub use answers::{ANSWER_COUNT, RETIREMENTS, Retirement, answer_at, daily_answer};
pub use custom::{CustomWord, is_blocked_word, typed_word};
pub use game::{Knowledge, Slot, Word};
pub use marks::{Guess, LENGTH, Mark, Spelling, spelling};
pub use rescue::{RESCUE_TRIES, rescue};
pub use supply::Supply;
pub use tile::Tile;
pub use week::{WEEK, WordDay};
pub use word_list::{NotTheList, WordList};
