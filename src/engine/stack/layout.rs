//! The shapes that a pile is dealt in. Each is drawn from above, with the number of tiles on each spot.

use crate::engine::{Cell, Day};

pub const MOST_TILES: usize = 76;
pub(super) const MOST_LAYERS: usize = 4;
pub(super) const MOST_ROWS: usize = 6;

pub static PYRAMID: &Layout = &LARGE_LAYOUTS[0];

#[rustfmt::skip]
pub static LARGE_LAYOUTS: [Layout; 3] = [
    Layout::new("pyramid", &[
        "..111111..",
        ".11222211.",
        "1122332211",
        "1123443211",
        ".11222211.",
        "..111111..",
    ]),
    Layout::new("bowl", &[
        "..222222..",
        ".22111122.",
        "1221111221",
        "1221111221",
        ".22111122.",
        "..222222..",
    ]),
    Layout::new("towers", &[
        ".11111111.",
        "1122112211",
        "1231111321",
        "1231111321",
        "1122112211",
        ".11111111.",
    ]),
];

/// From Monday.
#[rustfmt::skip]
pub static WEEKDAY_LAYOUTS: [Layout; 7] = [
    Layout::new("mound", &[
        ".1111.",
        "122221",
        "123321",
        "122221",
        ".1111.",
    ]),
    Layout::new("arch", &[
        ".111111.",
        "12222221",
        "122..221",
        "12....21",
        "11....11",
    ]),
    Layout::new("cross", &[
        "..1221..",
        "..1221..",
        "12233221",
        "..1221..",
        "..1221..",
    ]),
    Layout::new("ring", &[
        ".111111.",
        "122..221",
        "22....22",
        "122..221",
        ".111111.",
    ]),
    Layout::new("vase", &[
        "111111",
        ".1221.",
        "..22..",
        "122221",
        "122221",
        ".1111.",
    ]),
    Layout::new("diamond", &[
        "...11...",
        "..1221..",
        "11222211",
        "11222211",
        "..1221..",
        "...11...",
    ]),
    Layout::new("kiln", &[
        "...11...",
        "...22...",
        "..1221..",
        ".122221.",
        "11222211",
        "111..111",
    ]),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    pub layer: u8,
    pub row: u8,
    pub column: u8,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Layout {
    pub name: &'static str,
    pub rows: u8,
    pub columns: u8,
    places: [Place; MOST_TILES],
    tiles: usize,
}

impl Layout {
    /// Cells are numbered by layer, then row, then column.
    const fn new(name: &'static str, heights: &[&str]) -> Self {
        let (rows, columns) = (heights.len(), heights[0].len());
        let (mut places, mut tiles) = ([Place { layer: 0, row: 0, column: 0 }; MOST_TILES], 0);
        let mut spot = 0;
        while spot < MOST_LAYERS * rows * columns {
            let (layer, row, column) = (spot / (rows * columns), spot / columns % rows, spot % columns);
            if heights[row].as_bytes()[column] > b'0' + layer as u8 {
                places[tiles] = Place { layer: layer as u8, row: row as u8, column: column as u8 };
                tiles += 1;
            }
            spot += 1;
        }
        Self { name, rows: rows as u8, columns: columns as u8, places, tiles }
    }

    pub fn for_day(day: Day) -> &'static Self {
        &WEEKDAY_LAYOUTS[day.weekday()]
    }

    /// The place of each cell.
    pub fn places(&self) -> &[Place] {
        &self.places[..self.tiles]
    }

    pub fn tiles(&self) -> usize {
        self.tiles
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        (0..self.tiles as u8).map(Cell)
    }
}
