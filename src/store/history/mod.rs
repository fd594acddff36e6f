//! The player's results, and the records that go with them.

mod blocks;
mod records;
mod results;

pub use blocks::by_block;
pub use results::{History, RecordedResult, Source};
