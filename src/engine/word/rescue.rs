use super::Tile;
use crate::engine::{Cell, Grid, Rng};

/// How many shuffles are tried on a stuck board before a pair is put together by hand.
pub const RESCUE_TRIES: u32 = 20;

/// An order of the cells in which a stuck board can slide again, or `None` if no two of its letters are alike.
pub fn rescue(grid: &Grid<Tile>, tries: u32, rng: &mut Rng) -> Option<Vec<Cell>> {
    let mut sources: Vec<Cell> = grid.cells().collect();
    for _ in 0..tries {
        rng.shuffle(&mut sources);
        if !grid.permuted(&sources).is_stuck() {
            return Some(sources);
        }
    }
    let letter = |cell: Cell| grid[cell].map(|tile| tile.letter);
    let (first, second) = (1..sources.len()).find_map(|second| {
        Some(((0..second).find(|&first| letter(sources[first]) == letter(sources[second]))?, second))
    })?;
    sources.swap(0, first);
    sources.swap(1, second);
    Some(sources)
}
