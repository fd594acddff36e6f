//! The Merge coach: an expectimax search, bounded by a count of slides so that it advises alike on every device.

mod general;
mod packed;
mod search;
mod worth;

pub use packed::PackedBoard;
pub use search::{Advice, SearchBoard};

use super::play::Strategy;
use crate::engine::Number;
use crate::engine::{Action, AnyGame, Grid, Status};

/// The most slides that one piece of advice may try.
pub const BUDGET: u32 = 400_000;

/// One slide on the general board takes as long as this many on the packed one.
const GENERAL_COST: u32 = 30;

/// `None` if no slide is legal.
pub fn advise(grid: &Grid<Number>, budget: u32) -> Option<Advice> {
    match PackedBoard::of(grid) {
        Some(board) => search::advise(board, budget),
        None => search::advise(*grid, budget / GENERAL_COST),
    }
}

/// The coach as a bot.
pub fn player(budget: u32) -> Strategy {
    Box::new(move |game| slide_for(game, budget))
}

/// `None` unless the game is Merge and goes on.
pub fn slide_for(game: &AnyGame, budget: u32) -> Option<Action> {
    match game {
        AnyGame::Merge(merge) if game.status() == Status::Playing => {
            Some(Action::Slide(advise(merge.grid(), budget)?.best))
        }
        _ => None,
    }
}
