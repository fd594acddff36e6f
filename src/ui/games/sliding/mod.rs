//! The board that Word and Merge share, and the ways to slide it.

mod board;
mod pad;
mod swipes;
mod tile;
mod tile_layer;

pub use board::SlidingBoard;
pub use pad::{Pad, arrow_key};
