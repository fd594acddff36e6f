//! The tiles of Word and Merge. The engine knows only what each cell holds; following its events gives each tile an
//! identity, so that the page can glide it.

use super::Motion;
use crate::engine::{Cell, Direction, Event, Face};

/// Rises with each new tile of a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct TileId(pub u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SlidingTile {
    pub id: TileId,
    /// It never changes: a merge makes a new tile.
    pub face: Face,
    /// Where it stands, from the moment of the action.
    pub cell: Cell,
    /// Where its latest journey began.
    pub from: Cell,
    pub motion: Motion,
}

/// When all that an action set in motion is over.
pub fn rest_ms(events: &[Event]) -> u32 {
    let is_long = events.iter().any(|event| matches!(event, Event::Shuffled { .. } | Event::Pruned { .. }));
    if is_long { 520 } else { 380 }
}

#[derive(Clone, Debug)]
pub struct SlidingTiles {
    /// By cell.
    standing: Vec<Option<SlidingTile>>,
    /// Each with the time at which it is out of sight.
    leaving: Vec<(SlidingTile, u64)>,
    next_id: u32,
}

/// What a cell holds while an action's events are followed. A new tile's face is known only at the end.
#[derive(Clone, Copy)]
enum Occupant {
    Old(SlidingTile, Motion),
    New(Motion),
}

impl SlidingTiles {
    pub fn new(faces: &[Option<Face>]) -> Self {
        let mut tiles = Self { standing: Vec::new(), leaving: Vec::new(), next_id: 0 };
        tiles.settle(vec![Some(Occupant::New(Motion::Dropped)); faces.len()], faces, 0);
        tiles
    }

    /// Every tile, the leaving ones too, in the order of their ids. A list in that order only ever grows at its end.
    pub fn all(&self) -> Vec<SlidingTile> {
        let leaving = self.leaving.iter().map(|(tile, _)| tile);
        let mut tiles: Vec<SlidingTile> = Vec::new();
        for &tile in self.standing.iter().flatten().chain(leaving) {
            tiles.insert(tiles.partition_point(|other| other.id < tile.id), tile);
        }
        tiles
    }

    /// Follows an action that left `faces` on the board at the time `now`. The tiles that it removes are out of sight
    /// at `gone_at`. Those that the last one merged go at once, so that fast play stays legible.
    pub fn follow(&mut self, events: &[Event], faces: &[Option<Face>], now: u64, gone_at: u64) {
        self.leaving.retain(|(tile, gone_at)| tile.motion != Motion::Absorbed && *gone_at > now);
        let mut cells: Vec<_> = self.standing.iter().map(|&tile| Some(Occupant::Old(tile?, Motion::Still))).collect();
        let mut direction = Direction::Left;
        for event in events {
            match *event {
                Event::Slid(slid) => direction = slid,
                Event::Moved { from, to } => cells[to.index()] = moving(cells[from.index()].take(), Motion::Slid),
                Event::Merged { from, to } => {
                    let merged = Occupant::New(Motion::Merged(direction));
                    for half in [cells[from.index()].take(), cells[to.index()].replace(merged)] {
                        self.dismiss(half, to, Motion::Absorbed, gone_at);
                    }
                }
                Event::Spawned(cell) => cells[cell.index()] = Some(Occupant::New(Motion::Spawned)),
                Event::Pruned { cell, .. } => self.dismiss(cells[cell.index()].take(), cell, Motion::Crumbled, gone_at),
                Event::Committed { cell, slot, .. } => {
                    self.dismiss(cells[cell.index()].take(), cell, Motion::Flown { slot }, gone_at);
                }
                Event::Shuffled { ref sources, .. } => {
                    cells = sources.iter().map(|from| moving(cells[from.index()], Motion::Reshuffled)).collect();
                }
                _ => {}
            }
        }
        self.settle(cells, faces, gone_at);
    }

    /// Ends every motion, and drops the tiles that have left.
    pub fn rest(&mut self) {
        self.leaving.clear();
        self.standing.iter_mut().flatten().for_each(|tile| tile.motion = Motion::Still);
    }

    /// Makes the standing tiles agree with `faces`. Where no event explains a face, one tile fades and another arrives.
    fn settle(&mut self, cells: Vec<Option<Occupant>>, faces: &[Option<Face>], gone_at: u64) {
        self.standing.clear();
        for ((cell, occupant), &face) in (0..).map(Cell).zip(cells).zip(faces) {
            let tile = match occupant {
                Some(Occupant::Old(tile, motion)) if Some(tile.face) == face => Some(tile.sent_to(cell, motion)),
                Some(Occupant::New(motion)) => face.map(|face| self.new_tile(face, cell, motion)),
                mistaken => {
                    self.dismiss(mistaken, cell, Motion::Faded, gone_at);
                    face.map(|face| self.new_tile(face, cell, Motion::Restored))
                }
            };
            self.standing.push(tile);
        }
    }

    fn new_tile(&mut self, face: Face, cell: Cell, motion: Motion) -> SlidingTile {
        self.next_id += 1;
        SlidingTile { id: TileId(self.next_id), face, cell, from: cell, motion }
    }

    fn dismiss(&mut self, occupant: Option<Occupant>, cell: Cell, exit: Motion, gone_at: u64) {
        if let Some(Occupant::Old(tile, _)) = occupant {
            self.leaving.push((tile.sent_to(cell, exit), gone_at));
        }
    }
}

impl SlidingTile {
    fn sent_to(self, cell: Cell, motion: Motion) -> Self {
        match motion {
            Motion::Still => Self { motion, ..self },
            _ => Self { cell, from: self.cell, motion: motion.after(self.motion), ..self },
        }
    }
}

/// A tile that is new in this action keeps its entrance.
fn moving(occupant: Option<Occupant>, motion: Motion) -> Option<Occupant> {
    match occupant {
        Some(Occupant::Old(tile, _)) => Some(Occupant::Old(tile, motion)),
        new => new,
    }
}
