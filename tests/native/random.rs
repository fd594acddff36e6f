//! Seeded boards and actions.

use wordkiln::engine::Number;
use wordkiln::engine::{Action, Cell, Direction, Grid, Rng};

/// A board of any fullness whose tiles span at most five powers, so that many can merge.
pub fn board(side: u8, highest_power: u32, rng: &mut Rng) -> Grid<Number> {
    let (top, fullness) = (1 + rng.below(highest_power), 1 + rng.below(10));
    let mut grid = Grid::new(side);
    for cell in grid.cells() {
        let power = top.saturating_sub(rng.below(5)) as u8;
        grid[cell] = (rng.below(10) < fullness).then_some(Number::from_power(power));
    }
    grid
}

/// An action of any game, legal or not.
pub fn action(rng: &mut Rng) -> Action {
    let tiles = |rng: &mut Rng| (0..rng.below(5)).map(|_| Cell(rng.below(80) as u8)).collect();
    match rng.below(40) {
        0 => Action::Shuffle,
        1 => Action::Undo,
        2 => Action::Hint,
        3 => Action::Submit(tiles(rng)),
        4 => Action::Swap(tiles(rng)),
        5 if rng.below(10) == 0 => Action::GiveUp,
        5..20 => Action::Commit(Cell(rng.below(16) as u8)),
        _ => Action::Slide(Direction::ALL[rng.index(4)]),
    }
}
