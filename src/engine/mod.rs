//! The rules. No browser, clock, I/O or floats: a record gives the same game everywhere, for ever.

mod action;
mod any_game;
mod cell;
mod day;
mod event;
mod face;
mod game;
mod illegal;
mod letter;
pub mod merge;
mod mode;
mod number;
mod record;
mod refusal;
mod rng;
#[cfg(any(test, feature = "worker"))]
pub mod selftest;
mod setup;
mod slide;
pub mod stack;
mod start;
mod state_line;
mod status;
pub mod text_board;
pub mod word;
pub mod words;

pub use action::{Action, Actions};
pub use any_game::AnyGame;
pub use cell::{Cell, Direction};
pub use day::{Date, Day};
pub use event::{Event, Events};
pub use face::Face;
pub use game::Game;
pub use illegal::Illegal;
pub use letter::Letter;
pub use mode::{BoardSpec, Mode, ModeSpec, Ranking, Schedule, UnknownMode};
pub use number::Number;
pub use record::{Record, parse_seed};
pub use refusal::Refusal;
pub use rng::Rng;
pub use setup::{BagKind, Kind, Layouts, MergeSetup, Setup, StackSetup, WordSetup};
pub use slide::{Grid, Slides};
pub use start::Start;
pub use state_line::StateLine;
pub use status::Status;
