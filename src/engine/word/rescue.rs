use super::tile::Tile;
use crate::engine::{Cell, Grid, Rng};

/// How many shuffles are tried on a stuck board before a pair is put together by hand.
pub const RESCUE_TRIES: u32 = 20;

/// An order of the cells in which a stuck board can slide again, or `None` if no two of its letters are alike.
pub fn rescue(grid: &Grid<Tile>, tries: u32, rng: &mut Rng) -> Option<Vec<Cell>> {
    let mut sources: Vec<Cell> = grid.cells().collect();
    for _ in 0..tries {
        shuffle_around_posts(grid, &mut sources, rng);
        if !grid.permuted(&sources).is_stuck() {
            return Some(sources);
        }
    }
    let letter = |cell: Cell| grid[cell].map(|tile| tile.letter);
    let are_alike =
        |first: usize, second: usize| letter(sources[first]).is_some_and(|one| letter(sources[second]) == Some(one));
    let (first, second) =
        (1..sources.len()).find_map(|second| Some(((0..second).find(|&first| are_alike(first, second))?, second)))?;
    // No post stands on the edge.
    sources.swap(0, first);
    sources.swap(1, second);
    Some(sources)
}

/// `sources` says which cell each takes its tile from. A post's place in it stays.
pub(super) fn shuffle_around_posts(grid: &Grid<Tile>, sources: &mut [Cell], rng: &mut Rng) {
    let places = || grid.cells().filter(|&cell| !grid.is_post(cell)).map(Cell::index);
    let mut moving: Vec<Cell> = places().map(|place| sources[place]).collect();
    rng.shuffle(&mut moving);
    places().zip(moving).for_each(|(place, source)| sources[place] = source);
}
