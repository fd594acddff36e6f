//! The square board of Word and Merge, and its one way of sliding.

use std::ops::{Index, IndexMut};

use super::{Cell, Direction, Event, Events, Rng};

const MOST_CELLS: usize = 25;

/// By side and direction, the cells in the order that a slide takes them: line by line, each from the wall outwards.
static SWEEPS: [[[Cell; MOST_CELLS]; 4]; 6] = [sweeps(0), sweeps(1), sweeps(2), sweeps(3), sweeps(4), sweeps(5)];

const fn sweeps(side: u8) -> [[Cell; MOST_CELLS]; 4] {
    let mut sweeps = [[Cell(0); MOST_CELLS]; 4];
    let mut at = 0;
    while at < side * side {
        let (line, near, far) = (at / side, at % side, side - 1 - at % side);
        sweeps[Direction::Left as usize][at as usize] = Cell(line * side + near);
        sweeps[Direction::Right as usize][at as usize] = Cell(line * side + far);
        sweeps[Direction::Up as usize][at as usize] = Cell(near * side + line);
        sweeps[Direction::Down as usize][at as usize] = Cell(far * side + line);
        at += 1;
    }
    sweeps
}

/// A tile that slides.
pub trait Slides: Copy {
    /// The tile that two neighbours become, if they are alike.
    fn merged(self, other: Self) -> Option<Self>;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grid<T> {
    side: u8,
    tiles: [Option<T>; MOST_CELLS],
    /// A bit for each cell on which a post stands.
    posts: u32,
}

impl<T: Slides> Grid<T> {
    /// An empty board of at most 5 × 5.
    pub fn new(side: u8) -> Self {
        Self { side, tiles: [None; MOST_CELLS], posts: 0 }
    }

    /// On an empty cell.
    pub fn put_post(&mut self, cell: Cell) {
        self.posts |= 1 << cell.0;
    }

    pub fn is_post(&self, cell: Cell) -> bool {
        self.posts.checked_shr(cell.0.into()).is_some_and(|posts| posts & 1 == 1)
    }

    pub fn empty_cells(&self) -> impl Iterator<Item = Cell> {
        self.cells().filter(|&cell| self[cell].is_none() && !self.is_post(cell))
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
        let before = std::mem::replace(self, Self { tiles: [None; MOST_CELLS], ..*self });
        let mut ends = [Cell(0); MOST_CELLS];
        let mut changed = false;
        let (side, sweep) = (usize::from(self.side), self.sweep(direction));
        for line in 0..side {
            let line = &sweep[line * side..][..side];
            let mut settled = 0;
            // The last tile to come to rest, unless a merge made it.
            let mut open: Option<T> = None;
            for (place, &from) in line.iter().enumerate() {
                let Some(mut tile) = before[from] else {
                    if self.is_post(from) {
                        (settled, open) = (place + 1, None);
                    }
                    continue;
                };
                if let Some(merged) = open.and_then(|resting| resting.merged(tile)) {
                    (tile, open) = (merged, None);
                    on_merge(merged);
                } else {
                    open = Some(tile);
                    settled += 1;
                }
                let to = line[settled - 1];
                (self[to], ends[from.index()]) = (Some(tile), to);
                changed |= from != to;
            }
        }
        if changed && events.are_kept() {
            before.report_slide(direction, &ends, events);
        }
        changed
    }

    /// `ends` says where each tile goes. Reporting apart from the slide keeps a replay's inner loop tight.
    fn report_slide(&self, direction: Direction, ends: &[Cell], events: &mut Events) {
        events.emit(|| Event::Slid(direction));
        let mut last_end = None;
        for &from in self.sweep(direction).iter().filter(|&&from| self[from].is_some()) {
            let to = ends[from.index()];
            if last_end.replace(to) == Some(to) {
                events.emit(|| Event::Merged { from, to });
            } else if from != to {
                events.emit(|| Event::Moved { from, to });
            }
        }
    }

    fn sweep(&self, direction: Direction) -> &'static [Cell] {
        &SWEEPS[usize::from(self.side)][direction as usize][..usize::from(self.side * self.side)]
    }

    pub fn can_slide(&self, direction: Direction) -> bool {
        let mut trial = *self;
        trial.slide(direction, &mut Events::discarded(), |_| {})
    }

    /// How many merges a slide would make.
    pub fn merges(&self, direction: Direction) -> u32 {
        let (mut trial, mut merges) = (*self, 0);
        trial.slide(direction, &mut Events::discarded(), |_| merges += 1);
        merges
    }

    /// Full, with no two neighbours alike.
    pub fn is_stuck(&self) -> bool {
        self.empty_cells().next().is_none() && !self.can_slide(Direction::Left) && !self.can_slide(Direction::Up)
    }

    /// Draws an empty cell, and then the tile for it. The board must have room.
    pub fn spawn(&mut self, rng: &mut Rng, events: &mut Events, draw: impl FnOnce(&mut Rng) -> T) {
        let mut empty = [Cell(0); MOST_CELLS];
        let mut count = 0;
        for (cell, tile) in self.contents().iter().enumerate() {
            empty[count] = Cell(cell as u8);
            count += usize::from(tile.is_none() && !self.is_post(Cell(cell as u8)));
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

// The app is built for size, where a call for each cell would slow the loading of a long game.
impl<T> Index<Cell> for Grid<T> {
    type Output = Option<T>;

    #[inline(always)]
    fn index(&self, cell: Cell) -> &Option<T> {
        &self.tiles[cell.index()]
    }
}

impl<T> IndexMut<Cell> for Grid<T> {
    #[inline(always)]
    fn index_mut(&mut self, cell: Cell) -> &mut Option<T> {
        &mut self.tiles[cell.index()]
    }
}
