//! Which tiles are left, and which of them are free.

use super::layout::{Layout, MOST_LAYERS, MOST_ROWS, Place};
use crate::engine::Cell;

pub const SHORTEST_WORD: usize = 3;

/// The shape of a pile, without its letters.
#[derive(Clone, Copy, Debug)]
pub(super) struct Pile {
    pub layout: &'static Layout,
    /// A bit for each column that holds a tile, by layer and row. The layer above the top one stays empty.
    columns: [[u16; MOST_ROWS]; MOST_LAYERS + 1],
    left: usize,
    spreads_at: usize,
    spread: bool,
}

impl Pile {
    pub fn full(layout: &'static Layout, spreads_at: usize) -> Self {
        let mut pile = Self { layout, columns: Default::default(), left: layout.tiles(), spreads_at, spread: false };
        for &place in layout.places() {
            *pile.row_mut(place) |= 1 << place.column;
        }
        pile
    }

    fn row_mut(&mut self, place: Place) -> &mut u16 {
        &mut self.columns[usize::from(place.layer)][usize::from(place.row)]
    }

    fn place(&self, cell: Cell) -> Option<Place> {
        self.layout.places().get(cell.index()).copied()
    }

    pub fn left(&self) -> usize {
        self.left
    }

    pub fn is_spread(&self) -> bool {
        self.spread
    }

    pub fn is_free(&self, cell: Cell) -> bool {
        let Some(place) = self.place(cell) else { return false };
        let [row, above] = [0, 1].map(|up| self.columns[usize::from(place.layer + up)][usize::from(place.row)]);
        let held = if self.spread { 0 } else { above | ((row << 1) & (row >> 1)) };
        (row & !held) >> place.column & 1 == 1
    }

    /// Whether a tile lies on it.
    pub fn is_covered(&self, cell: Cell) -> bool {
        let above = |place: Place| self.columns[usize::from(place.layer + 1)][usize::from(place.row)] >> place.column;
        !self.spread && self.place(cell).is_some_and(|place| above(place) & 1 == 1)
    }

    pub fn free(&self) -> Vec<Cell> {
        self.layout.cells().filter(|&cell| self.is_free(cell)).collect()
    }

    /// Takes the tiles off together. What is left spreads out if it is small or too tight to spell from.
    pub fn remove(&mut self, taken: &[Cell]) {
        for &place in taken.iter().filter_map(|cell| self.layout.places().get(cell.index())) {
            self.left -= usize::from(*self.row_mut(place) >> place.column & 1);
            *self.row_mut(place) &= !(1 << place.column);
        }
        self.spread |= self.left <= self.spreads_at || self.free().len() < SHORTEST_WORD;
    }
}
