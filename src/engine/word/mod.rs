//! Word: slide letters, merge pairs to charge them, and commit charged tiles into a guess.

mod answers;
mod custom;
mod deck;
mod decoys;
mod game;
mod language;
mod marks;
mod opening;
mod rescue;
mod supply;
mod tile;
mod week;

pub use answers::{ANSWER_COUNT, RETIREMENTS, Retirement, answer_at, daily_answer};
pub use custom::{CustomWord, typed_word};
pub use game::{Knowledge, Slot, Word};
pub use language::Language;
pub use marks::{Guess, LENGTH, Mark, Spelling, spelling};
pub use rescue::{RESCUE_TRIES, rescue};
pub use supply::Supply;
pub use tile::Tile;
pub use week::{WEEK, WordDay};
