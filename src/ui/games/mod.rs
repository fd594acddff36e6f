//! The three games. Each draws its parts into a `<GameFrame>`, and is handed its game as a memo of its own type.

mod game_view;
mod merge;
mod sliding;
mod stack;
mod word;

pub use game_view::{FramedGame, GameView};
