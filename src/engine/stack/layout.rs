//! Where the tiles lie, and which of them are free.

use crate::engine::Cell;

/// Each run of tiles as layer, row, first column and last column.
const PYRAMID: [(u8, u8, u8, u8); 13] = [
    (0, 0, 2, 7),
    (0, 1, 1, 8),
    (0, 2, 0, 9),
    (0, 3, 0, 9),
    (0, 4, 1, 8),
    (0, 5, 2, 7),
    (1, 1, 3, 6),
    (1, 2, 2, 7),
    (1, 3, 2, 7),
    (1, 4, 3, 6),
    (2, 2, 4, 5),
    (2, 3, 3, 6),
    (3, 3, 4, 5),
];

pub const TILES: usize = 76;
pub const ROWS: u8 = 6;
pub const COLUMNS: u8 = 10;
/// With this many tiles or fewer, the pile spreads out.
pub const LAST_TILES: usize = 10;
pub const SHORTEST_WORD: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    pub layer: u8,
    pub row: u8,
    pub column: u8,
}

/// The place of each cell.
pub static LAYOUT: [Place; TILES] = {
    let mut places = [Place { layer: 0, row: 0, column: 0 }; TILES];
    let (mut run, mut cell) = (0, 0);
    while run < PYRAMID.len() {
        let (layer, row, mut column, last) = PYRAMID[run];
        while column <= last {
            places[cell] = Place { layer, row, column };
            (cell, column) = (cell + 1, column + 1);
        }
        run += 1;
    }
    assert!(cell == TILES);
    places
};

pub fn cells() -> impl Iterator<Item = Cell> {
    (0..TILES as u8).map(Cell)
}

/// The shape of a pile, without its letters.
#[derive(Clone, Copy, Debug)]
pub(super) struct Pile {
    /// A bit for each column that holds a tile, by layer and row. The layer above the top one stays empty.
    columns: [[u16; ROWS as usize]; 5],
    left: usize,
    spread: bool,
}

impl Pile {
    pub fn full() -> Self {
        let mut pile = Self { columns: Default::default(), left: TILES, spread: false };
        for &place in &LAYOUT {
            *pile.row_mut(place) |= 1 << place.column;
        }
        pile
    }

    fn row_mut(&mut self, place: Place) -> &mut u16 {
        &mut self.columns[usize::from(place.layer)][usize::from(place.row)]
    }

    pub fn left(&self) -> usize {
        self.left
    }

    pub fn is_spread(&self) -> bool {
        self.spread
    }

    pub fn is_free(&self, cell: Cell) -> bool {
        let Some(place) = LAYOUT.get(cell.index()) else { return false };
        let [row, above] = [0, 1].map(|up| self.columns[usize::from(place.layer + up)][usize::from(place.row)]);
        let held = if self.spread { 0 } else { above | ((row << 1) & (row >> 1)) };
        (row & !held) >> place.column & 1 == 1
    }

    /// Whether a tile lies on it.
    pub fn is_covered(&self, cell: Cell) -> bool {
        let above = |place: &Place| self.columns[usize::from(place.layer + 1)][usize::from(place.row)] >> place.column;
        !self.spread && LAYOUT.get(cell.index()).is_some_and(|place| above(place) & 1 == 1)
    }

    pub fn free(&self) -> Vec<Cell> {
        cells().filter(|&cell| self.is_free(cell)).collect()
    }

    /// Takes the tiles off together. What is left spreads out if it is small or too tight to spell from.
    pub fn remove(&mut self, taken: &[Cell]) {
        for &place in taken.iter().filter_map(|cell| LAYOUT.get(cell.index())) {
            self.left -= usize::from(*self.row_mut(place) >> place.column & 1);
            *self.row_mut(place) &= !(1 << place.column);
        }
        self.spread |= self.left <= LAST_TILES || self.free().len() < SHORTEST_WORD;
    }
}
