//! Stack's bots. Neither uses Swap, Shuffle or Hint.

use super::play::Strategy;
use crate::engine::{Action, AnyGame};

/// Plays the deal's own solution.
pub fn solver(start: &AnyGame) -> Strategy {
    let mut words = start.stack().map(|stack| stack.solution().to_vec()).unwrap_or_default().into_iter();
    Box::new(move |_| words.next().map(Action::Submit))
}

/// Plays the everyday word that scores most, with no thought for what it leaves, and gives up when there is none.
pub fn greedy(game: &AnyGame) -> Option<Action> {
    Some(game.stack()?.best_everyday_word().map_or(Action::GiveUp, Action::Submit))
}
