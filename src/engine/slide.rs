//! The square board of Word and Merge, and its one way of sliding.

use std::ops::{Index, IndexMut};

use super::{Cell, Direction, Event, Events, Rng};

const MOST_CELLS: usize = 25;

/// A tile that slides.
pub trait Slides: Copy {
    /// The tile that two neighbours become, if they are alike.
    fn merged(self, other: Self) -> Option<Self>;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grid<T> {
    side: u8,
    tiles: [Option<T>; MOST_CELLS],
}

impl<T: Slides> Grid<T> {
    /// An empty board of at most 5 × 5.
    pub fn new(side: u8) -> Self {
        Self { side, tiles: [None; MOST_CELLS] }
    }

    pub fn side(&self) -> u8 {
        self.side
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<T> {
        (0..self.side * self.side).map(Cell)
    }

    /// What each cell holds, in reading order.
    pub fn contents(&self) -> &[Option<T>] {
        &self.tiles[..usize::from(self.side * self.side)]
    }

    pub fn tiles(&self) -> impl Iterator<Item = (Cell, T)> {
        self.cells().filter_map(|cell| Some((cell, self[cell]?)))
    }

    /// Pushes every tile as far as it goes, and hands `on_merge` each tile that a merge made. Says whether the board
    /// changed; if not, no event was reported.
    pub fn slide(&mut self, direction: Direction, events: &mut Events, mut on_merge: impl FnMut(T)) -> bool {
        let side = self.side as i8;
        let (corner, line_step, step) = match direction {
            Direction::Left => (0, side, 1),
            Direction::Right => (side - 1, side, -1),
            Direction::Up => (0, 1, side),
            Direction::Down => (side * (side - 1), 1, -side),
        };
        let mut changed = false;
        let mut report = |event: fn(Cell, Cell) -> Event, from, to| {
            if !changed {
                events.emit(|| Event::Slid(direction));
            }
            changed = true;
            events.emit(|| event(from, to));
        };
        for line in 0..side {
            let cell = |place: i8| Cell((corner + line * line_step + place * step) as u8);
            let mut settled = 0;
            // The last tile to come to rest, unless a merge made it.
            let mut open: Option<T> = None;
            for from in (0..side).map(cell) {
                let Some(tile) = self[from].take() else { continue };
                if let Some(merged) = open.and_then(|resting| resting.merged(tile)) {
                    self[cell(settled - 1)] = Some(merged);
                    open = None;
                    report(|from, to| Event::Merged { from, to }, from, cell(settled - 1));
                    on_merge(merged);
                } else {
                    self[cell(settled)] = Some(tile);
                    open = Some(tile);
                    if from != cell(settled) {
                        report(|from, to| Event::Moved { from, to }, from, cell(settled));
                    }
                    settled += 1;
                }
            }
        }
        changed
    }

    pub fn can_slide(&self, direction: Direction) -> bool {
        let mut trial = *self;
        trial.slide(direction, &mut Events::discarded(), |_| {})
    }

    /// Full, with no two neighbours alike.
    pub fn is_stuck(&self) -> bool {
        self.contents().iter().all(Option::is_some)
            && !self.can_slide(Direction::Left)
            && !self.can_slide(Direction::Up)
    }

    /// Draws an empty cell, and then the tile for it. The board must have room.
    pub fn spawn(&mut self, rng: &mut Rng, events: &mut Events, draw: impl FnOnce(&mut Rng) -> T) {
        let mut empty = [Cell(0); MOST_CELLS];
        let mut count = 0;
        for cell in self.cells() {
            empty[count] = cell;
            count += usize::from(self[cell].is_none());
        }
        let cell = empty[rng.index(count)];
        self[cell] = Some(draw(rng));
        events.emit(|| Event::Spawned(cell));
    }

    /// The board on which cell `i` holds what `sources[i]` holds here.
    pub fn permuted(&self, sources: &[Cell]) -> Self {
        let mut permuted = *self;
        for (cell, &source) in self.cells().zip(sources) {
            permuted[cell] = self[source];
        }
        permuted
    }
}

impl<T> Index<Cell> for Grid<T> {
    type Output = Option<T>;

    fn index(&self, cell: Cell) -> &Option<T> {
        &self.tiles[cell.index()]
    }
}

impl<T> IndexMut<Cell> for Grid<T> {
    fn index_mut(&mut self, cell: Cell) -> &mut Option<T> {
        &mut self.tiles[cell.index()]
    }
}
