//! The tiles of Stack. A tile's identity is its cell, which it keeps until it is taken.

use crate::engine::stack::{Layout, Place, Stack, letter_value};
use crate::engine::{Cell, Letter};
use crate::locale::t;

/// Tiles to a row once the pile has spread out.
const SPREAD_COLUMNS: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PileTile {
    pub cell: Cell,
    pub letter: Letter,
    /// Where it was dealt.
    pub place: Place,
    /// In half tiles from the middle of the pile.
    pub x: i32,
    pub y: i32,
    /// How many tiles it lies on.
    pub z: u8,
    pub is_free: bool,
    pub is_covered: bool,
    pub is_spread: bool,
}

impl PileTile {
    /// The tiles that are left, in the order of their cells.
    pub fn all(stack: &Stack) -> Vec<Self> {
        let remaining = stack.remaining();
        let tile = |(index, &cell): (usize, &Cell)| {
            let place = stack.layout().places()[cell.index()];
            let (x, y, z) =
                if stack.is_spread() { spread_out(index, remaining.len()) } else { as_dealt(place, stack.layout()) };
            Some(Self {
                cell,
                letter: stack.letter(cell)?,
                place,
                x,
                y,
                z,
                is_free: stack.is_free(cell),
                is_covered: stack.is_covered(cell),
                is_spread: stack.is_spread(),
            })
        };
        remaining.iter().enumerate().filter_map(tile).collect()
    }

    /// What a screen reader says of it.
    pub fn label(self) -> String {
        let (letter, value, Place { layer, row, column }) =
            (self.letter.upper(), letter_value(self.letter), self.place);
        match self.is_spread {
            true => t!("{letter} {value}, spread out", letter, value),
            false => t!(
                "{letter} {value}, layer {layer}, row {row}, column {column}",
                letter,
                value,
                layer = layer + 1,
                row = row + 1,
                column = column + 1
            ),
        }
    }
}

/// How many half tiles the tile `index` of `count` lies from the middle of its line.
pub fn from_middle(index: usize, count: usize) -> i32 {
    (index * 2 + 1) as i32 - count as i32
}

fn as_dealt(Place { layer, row, column }: Place, layout: &Layout) -> (i32, i32, u8) {
    (from_middle(column.into(), layout.columns.into()), from_middle(row.into(), layout.rows.into()), layer)
}

/// The place of the tile `index` of `count`, in rows that are each centred.
fn spread_out(index: usize, count: usize) -> (i32, i32, u8) {
    let row = index / SPREAD_COLUMNS;
    let in_row = (count - row * SPREAD_COLUMNS).min(SPREAD_COLUMNS);
    (from_middle(index % SPREAD_COLUMNS, in_row), from_middle(row, count.div_ceil(SPREAD_COLUMNS)), 0)
}
