//! The rules. No browser, clock, I/O or floats: a record gives the same game everywhere, for ever.

mod action;
mod any_game;
mod cell;
mod day;
mod event;
mod game;
mod letter;
pub mod merge;
mod mode;
mod record;
mod rng;
#[cfg(any(test, feature = "worker"))]
pub mod selftest;
mod slide;
pub mod stack;
mod state_line;
pub mod text_board;
pub mod word;
pub mod words;

pub use action::{Action, Actions};
pub use any_game::AnyGame;
pub use cell::{Cell, Direction};
pub use day::{Date, Day};
pub use event::{Event, Events};
pub use game::{Game, Illegal, Status};
pub use letter::Letter;
pub use mode::{Kind, Mode};
pub use record::{RULES, Record, Refusal, parse_seed};
pub use rng::Rng;
pub use slide::{Grid, Slides};
pub use state_line::StateLine;
