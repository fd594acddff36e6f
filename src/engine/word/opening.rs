//! The board that a game of version 3 opens on.

use super::tile::Tile;
use crate::engine::{Cell, Direction, Events, Grid, Letter, Rng};

const INNER_CELLS: [Cell; 4] = [Cell(5), Cell(6), Cell(9), Cell(10)];
/// The opening has so many more tiles than the rack has letters, and so has pairs.
pub(super) const EXTRA_CARDS: usize = 3;

/// The posts, and then the cards on random cells, laid again until some slide would merge.
pub(super) fn lay(posts: u8, cards: &[Letter], rng: &mut Rng) -> Grid<Tile> {
    let (mut bare, mut inner) = (Grid::new(4), INNER_CELLS);
    rng.shuffle(&mut inner);
    inner.into_iter().take(posts.into()).for_each(|cell| bare.put_post(cell));
    loop {
        let mut grid = bare;
        for &letter in cards {
            grid.spawn(rng, &mut Events::discarded(), |_| Tile { letter, charged: false });
        }
        if Direction::ALL.into_iter().any(|direction| grid.merges(direction) > 0) {
            return grid;
        }
    }
}
