//! The fewest moves up a ladder, for a player who knows the tiles to come: a beam search through the real rules.

use std::cmp::Reverse;

use super::line::Line;
use crate::engine::merge::Merge;
use crate::engine::{Action, Cell, Direction, Game, Number, Status};

const BEAM_WIDTH: usize = 4096;

/// The shortest win found, and whether every shorter line was tried.
pub fn shortest(start: &Merge) -> Option<(Line<Merge>, bool)> {
    let (mut beam, mut is_whole) = (vec![Line::from(start)], true);
    while !beam.is_empty() {
        is_whole &= beam.len() <= BEAM_WIDTH;
        beam.sort_by_cached_key(|line| rank(&line.game));
        beam.truncate(BEAM_WIDTH);
        let slid = |line: &Line<Merge>| Direction::ALL.map(|slide| line.clone().then(Action::Slide(slide)));
        beam = beam.iter().flat_map(slid).flatten().collect();
        if let Some(won) = beam.iter().position(|line| line.game.status() == Status::Won) {
            return Some((beam.swap_remove(won), is_whole));
        }
    }
    None
}

/// Lower is nearer a win: a high rung, and the rungs above it close to each other.
fn rank(game: &Merge) -> (Reverse<Option<Number>>, u8) {
    let mut rungs: Vec<_> = game.grid().tiles().filter(|&(_, tile)| Some(tile) >= game.rung()).collect();
    rungs.sort_unstable_by_key(|&(_, tile)| tile);
    let side = game.grid().side();
    let apart = |Cell(one), Cell(other)| (one / side).abs_diff(other / side) + (one % side).abs_diff(other % side);
    (Reverse(game.rung()), rungs.windows(2).map(|pair| apart(pair[0].0, pair[1].0)).sum())
}
