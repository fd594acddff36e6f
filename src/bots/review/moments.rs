//! The turns that cost a race most. Each is judged by playing on from it many times, with other new tiles than those
//! that came, so that luck is neither blamed nor praised.

use crate::engine::{Action, Rng};
use crate::jobs::{Moment, Slip};

pub const MOMENTS: usize = 3;
const SUSPECTS: usize = 6;
/// Trials of each action for the whole first pass, so that a long game takes no longer than a short one.
const QUICK_TRIALS: usize = 500;
const CAREFUL_TRIALS: usize = 150;
/// In moves. A smaller cost is within the trials' noise.
const LEAST_COST: f32 = 0.75;

/// A slide, and the position that it was made in.
pub struct Turn<Position> {
    /// How many actions of the log came before it.
    pub index: u32,
    /// Its move's number, from 1.
    pub number: u32,
    pub position: Position,
    pub played: Action,
    pub others: Vec<Action>,
}

/// `trial` takes an action, plays on to the goal, and gives the moves that all of that took.
pub fn costliest<Position>(turns: &[Turn<Position>], trial: impl Fn(&Position, &Action, Rng) -> u32) -> Vec<Moment> {
    // The actions of one turn meet the same luck.
    let mean = |turn: &Turn<Position>, action: &Action, trials: usize, pass: &str| {
        let moves = (0..trials).map(|run| trial(&turn.position, action, Rng::new(run as u64, pass)));
        moves.sum::<u32>() as f32 / trials as f32
    };
    let trials = (QUICK_TRIALS / turns.len().max(1)).clamp(1, 24);
    let first_look = |turn| {
        let others = Turn::others(turn).map(|other| (mean(turn, other, trials, "quick"), other));
        let (best, better) = others.min_by(|(one, _), (other, _)| one.total_cmp(other))?;
        Some((mean(turn, &turn.played, trials, "quick") - best, turn, better))
    };
    let mut suspects: Vec<_> =
        turns.iter().step_by(turns.len().div_ceil(QUICK_TRIALS).max(1)).filter_map(first_look).collect();
    keep_costliest(&mut suspects, SUSPECTS, 0.0);
    for (cost, turn, better) in &mut suspects {
        *cost = mean(turn, &turn.played, CAREFUL_TRIALS, "careful") - mean(turn, better, CAREFUL_TRIALS, "careful");
    }
    keep_costliest(&mut suspects, MOMENTS, LEAST_COST);
    let moment = |(cost, turn, better): (f32, &Turn<Position>, &Action)| Moment {
        position: turn.index,
        turn: turn.number,
        slip: Slip::Slide { played: turn.played.to_string(), moves: cost.round() as u32 },
        better: better.to_string(),
    };
    suspects.into_iter().map(moment).collect()
}

impl<Position> Turn<Position> {
    fn others(&self) -> impl Iterator<Item = &Action> {
        self.others.iter().filter(|&other| *other != self.played)
    }
}

fn keep_costliest<A, B>(judged: &mut Vec<(f32, A, B)>, count: usize, least: f32) {
    judged.retain(|&(cost, ..)| cost > least);
    judged.sort_by(|(one, ..), (other, ..)| other.total_cmp(one));
    judged.truncate(count);
}
