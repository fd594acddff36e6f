//! The engine's own board, for 5 × 5 and for tiles that do not fit in four bits.

use super::SearchBoard;
use super::worth::line_worth;
use crate::engine::Number;
use crate::engine::{Cell, Direction, Events, Grid};

pub(super) fn power(tile: Option<Number>) -> u8 {
    tile.map_or(0, Number::power)
}

impl SearchBoard for Grid<Number> {
    fn slides(self) -> [Self; 4] {
        Direction::ALL.map(|direction| {
            let mut slid = self;
            slid.slide(direction, &mut Events::discarded(), |_| {});
            slid
        })
    }

    fn empty_cells(self) -> u64 {
        self.cells().map(|cell| u64::from(self[cell].is_none()) << cell.0).sum()
    }

    fn with_tile(mut self, bit: u32, power: u8) -> Self {
        self[Cell(bit as u8)] = Some(Number::from_power(power));
        self
    }

    fn worth(self) -> f32 {
        let (side, tiles) = (usize::from(self.side()), self.contents());
        let worth = |first: usize, step: usize| {
            let mut line = [0; 5];
            (0..side).for_each(|place| line[place] = power(tiles[first + place * step]));
            line_worth(&line[..side])
        };
        (0..side).map(|line| worth(line * side, 1) + worth(line, side)).sum()
    }

    fn fingerprint(self) -> u64 {
        self.contents().iter().fold(0, |print: u64, &tile| print.rotate_left(5) ^ u64::from(power(tile)))
    }
}
