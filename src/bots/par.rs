//! What a result is measured against.

use super::best_line::best_line;
use super::planner::planner;
use super::play::play;
use crate::engine::words::Dictionary;
use crate::engine::{AnyGame, Game, Record, Start};
use crate::formats::Par;

/// Odd, so that a median is one run's figure.
const RUNS: u64 = 15;

/// `None` for a game that has none.
pub fn par(start: Start, dictionary: Option<&Dictionary>) -> Option<Par> {
    match Record::from(start).start(dictionary).ok()? {
        AnyGame::Word(word) if Par::is_planners(start) => {
            let run = |run| {
                let end = play(start, None, |_| planner(&word, run)).ok()?.game;
                Some((end.word()?.guesses().len() as u32, end.word()?.moves()))
            };
            let (guesses, moves) = (0..RUNS).map(run).collect::<Option<(Vec<_>, Vec<_>)>>()?;
            Some(Par::Planner { guesses: median(guesses), moves: median(moves) })
        }
        game => Some(Par::of(start, best_line(&game)?.figure, None)),
    }
}

fn median(mut figures: Vec<u32>) -> u32 {
    figures.sort_unstable();
    figures[figures.len() / 2]
}
