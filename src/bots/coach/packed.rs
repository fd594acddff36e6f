//! A 4 × 4 board in one word, which slides and is judged a row at a time, by table.

use std::sync::LazyLock;

use super::SearchBoard;
use super::general::power;
use super::worth::line_worth;
use crate::engine::Number;
use crate::engine::{Direction, Events, Grid};

/// Four bits a cell, cell 0 lowest: a tile's power of two, or 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PackedBoard(u64);

/// While the tiles add up to no more than this, no search looks far enough to make 65536, which needs a fifth bit.
const LARGEST_TOTAL: u64 = 65_000;

/// What one of the 65,536 rows becomes, and is worth.
#[derive(Clone, Copy, Default)]
struct RowOutcome {
    left: u16,
    right: u16,
    worth: f32,
}

/// Filled by the engine's own slide, so that the rule is written once.
static ROWS: LazyLock<Box<[RowOutcome; 1 << 16]>> = LazyLock::new(|| {
    let mut rows = vec![RowOutcome::default(); 1 << 16];
    for (first, four) in (0..).step_by(4).zip(rows.chunks_mut(4)) {
        let board = PackedBoard((0..4).map(|row| (first + row) << (16 * row)).sum());
        let [left, right] = [Direction::Left, Direction::Right].map(|direction| {
            let mut grid = board.grid();
            grid.slide(direction, &mut Events::discarded(), |_| {});
            PackedBoard::clipped(&grid).rows()
        });
        for (index, row) in four.iter_mut().enumerate() {
            let powers = [0, 4, 8, 12].map(|shift| (board.rows()[index] >> shift) as u8 & 15);
            *row = RowOutcome { left: left[index], right: right[index], worth: line_worth(&powers) };
        }
    }
    rows.try_into().unwrap_or_else(|_| unreachable!("the length is the type's"))
});

impl PackedBoard {
    /// `None` for a board that only the general code can search.
    pub fn of(grid: &Grid<Number>) -> Option<Self> {
        let total: u64 = grid.tiles().map(|(_, tile)| u64::from(tile.value())).sum();
        (grid.side() == 4 && total <= LARGEST_TOTAL).then(|| Self::clipped(grid))
    }

    fn clipped(grid: &Grid<Number>) -> Self {
        Self(grid.contents().iter().rfold(0, |bits, &tile| bits << 4 | u64::from(power(tile).min(15))))
    }

    pub fn grid(self) -> Grid<Number> {
        let mut grid = Grid::new(4);
        for cell in grid.cells() {
            let power = (self.0 >> (4 * cell.0)) as u8 & 15;
            grid[cell] = (power > 0).then(|| Number::from_power(power));
        }
        grid
    }

    fn rows(self) -> [u16; 4] {
        [self.0 as u16, (self.0 >> 16) as u16, (self.0 >> 32) as u16, (self.0 >> 48) as u16]
    }

    /// Mirrors each 2 × 2 block on its diagonal, then exchanges the two blocks that lie off the board's.
    fn transposed(self) -> Self {
        let exchange = |bits: u64, mask: u64, distance: u32| {
            let difference = (bits ^ bits >> distance) & mask;
            bits ^ difference ^ difference << distance
        };
        Self(exchange(exchange(self.0, 0x0000_f0f0_0000_f0f0, 12), 0x0000_0000_ff00_ff00, 24))
    }

    #[inline]
    fn left_and_right(self, table: &[RowOutcome; 1 << 16]) -> (Self, Self) {
        let (mut left, mut right) = (0, 0);
        for (index, row) in self.rows().into_iter().enumerate() {
            left |= u64::from(table[usize::from(row)].left) << (16 * index);
            right |= u64::from(table[usize::from(row)].right) << (16 * index);
        }
        (Self(left), Self(right))
    }
}

impl SearchBoard for PackedBoard {
    #[inline]
    fn slides(self) -> [Self; 4] {
        let table = &**ROWS;
        let (left, right) = self.left_and_right(table);
        let (up, down) = self.transposed().left_and_right(table);
        [left, up.transposed(), right, down.transposed()]
    }

    fn empty_cells(self) -> u64 {
        let pairs = self.0 | self.0 >> 2;
        !(pairs | pairs >> 1) & 0x1111_1111_1111_1111
    }

    fn with_tile(self, bit: u32, power: u8) -> Self {
        Self(self.0 | u64::from(power) << bit)
    }

    #[inline]
    fn worth(self) -> f32 {
        let table = &**ROWS;
        let rows = |board: Self| {
            let [a, b, c, d] = board.rows();
            let worth = |row| table[usize::from(row)].worth;
            (worth(a) + worth(b)) + (worth(c) + worth(d))
        };
        rows(self) + rows(self.transposed())
    }

    fn fingerprint(self) -> u64 {
        self.0
    }
}
