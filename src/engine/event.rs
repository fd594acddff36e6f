use super::stack::Breakdown;
use super::word::Guess;
use super::{Cell, Direction, Letter, Number, Status};

/// What an action did, in order. Sound, vibration, animation and announcements listen to these and nothing else.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// A slide begins; its `Moved` and `Merged` events follow, nearest the wall first.
    Slid(Direction),
    Moved {
        from: Cell,
        to: Cell,
    },
    /// The tile on `from` joined the one that had come to rest on `to`.
    Merged {
        from: Cell,
        to: Cell,
    },
    Spawned(Cell),
    /// Cell `i` now holds what `sources[i]` held. A `rescue` is Word's reshuffle of a jammed board.
    Shuffled {
        sources: Vec<Cell>,
        rescue: bool,
    },
    /// Merge's latest move, or Stack's latest word, was taken back.
    Undone,
    Ended(Status),

    // Word.
    Committed {
        cell: Cell,
        slot: u8,
        letter: Letter,
        in_answer: bool,
    },
    Guessed {
        guess: Guess,
        new_locks: u8,
    },
    Pruned {
        cell: Cell,
        letter: Letter,
    },

    // Merge.
    Scored(u32),
    /// The game's first tile of this number.
    Fired(Number),
    /// Five merging moves running, or three merges at once.
    Streak,
    TargetReached,

    // Stack.
    Accepted {
        cells: Vec<Cell>,
        word: String,
        breakdown: Breakdown,
    },
    Rejected {
        word: String,
    },
    Swapped {
        cells: Vec<Cell>,
    },
    /// No cells if there is no everyday word to offer.
    Hinted {
        cells: Vec<Cell>,
    },
    /// Every tile that is left is free from now on.
    Spread,
    /// The free tiles have changed, and spell no word.
    DeadEnd,
}

impl Event {
    /// What a Merge move scored.
    pub fn points(&self) -> Option<u32> {
        if let Self::Scored(points) = self { Some(*points) } else { None }
    }

    /// The number that a Merge move was the first to make.
    pub fn fired(&self) -> Option<Number> {
        if let Self::Fired(number) = self { Some(*number) } else { None }
    }
}

/// Where a game reports its events. Replay discards them, and pays nothing for them.
#[derive(Debug)]
pub struct Events(Option<Vec<Event>>);

impl Events {
    pub fn kept() -> Self {
        Self(Some(Vec::new()))
    }

    pub fn discarded() -> Self {
        Self(None)
    }

    /// Whether anyone listens, for an event that takes work to detect.
    pub fn are_kept(&self) -> bool {
        self.0.is_some()
    }

    #[inline]
    pub fn emit(&mut self, event: impl FnOnce() -> Event) {
        if let Some(events) = &mut self.0 {
            events.push(event());
        }
    }

    pub fn into_vec(self) -> Vec<Event> {
        self.0.unwrap_or_default()
    }
}
