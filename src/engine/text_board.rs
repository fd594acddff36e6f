//! Boards written as text: faces as in a state line, `.` for an empty cell, `/` or a line break between rows.

use super::stack::MOST_TILES;
use super::word::Tile;
use super::{Face, Grid, Kind, Letter, Number, Slides};

fn parse<T: Slides>(text: &str, tile: impl Fn(&str) -> Option<T>) -> Grid<T> {
    let faces = text.split_ascii_whitespace().filter(|&face| face != "/");
    let mut grid = Grid::new(if faces.clone().count() > 16 { 5 } else { 4 });
    for (cell, face) in grid.cells().zip(faces) {
        if face == "#" { grid.put_post(cell) } else { grid[cell] = tile(face) }
    }
    grid
}

/// Rows left out at the end are empty.
pub fn letters(text: &str) -> Grid<Tile> {
    parse(text, |face| {
        let character = face.chars().next()?;
        Some(Tile { letter: Letter::from_char(character)?, charged: character.is_ascii_uppercase() })
    })
}

/// More than 16 faces make a 5 × 5 board.
pub fn numbers(text: &str) -> Grid<Number> {
    parse(text, |face| face.parse::<Face>().ok()?.number())
}

/// Stack's tiles in the order of their cells, a character each. Tiles left out at the end are gone.
pub fn pile(text: &str) -> [Option<Letter>; MOST_TILES] {
    let mut faces = text.chars().filter(|&face| face == '.' || face.is_ascii_alphabetic());
    std::array::from_fn(|_| faces.next().and_then(Letter::from_char))
}

/// A picture of a game's board. For Stack the text is letters, which are repeated until the pile is full.
pub fn faces(kind: Kind, text: &str) -> Vec<Option<Face>> {
    match kind {
        Kind::Word | Kind::Merge => {
            text.split_ascii_whitespace().filter(|&face| face != "/").map(|face| face.parse().ok()).collect()
        }
        Kind::Stack => {
            text.chars().cycle().take(MOST_TILES).map(|face| Letter::from_char(face).map(Face::Letter)).collect()
        }
    }
}
