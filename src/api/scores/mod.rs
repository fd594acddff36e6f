//! Posting a game, and the boards.

mod board;
pub mod claim;
pub mod figures;
pub mod order;
mod post;
pub mod ranked_row;
pub mod record;
pub mod standings;
mod verify;
