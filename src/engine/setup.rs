//! The three games, and what a mode may choose in each.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Word,
    Merge,
    Stack,
}

impl Kind {
    pub const ALL: [Self; 3] = [Self::Word, Self::Merge, Self::Stack];

    pub fn needs_dictionary(self) -> bool {
        match self {
            Self::Word | Self::Merge => false,
            Self::Stack => true,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setup {
    Word(WordSetup),
    Merge(MergeSetup),
    Stack(StackSetup),
}

impl Setup {
    pub fn kind(self) -> Kind {
        match self {
            Self::Word(_) => Kind::Word,
            Self::Merge(_) => Kind::Merge,
            Self::Stack(_) => Kind::Stack,
        }
    }

    pub fn word(self) -> Option<WordSetup> {
        if let Self::Word(setup) = self { Some(setup) } else { None }
    }

    pub fn merge(self) -> Option<MergeSetup> {
        if let Self::Merge(setup) = self { Some(setup) } else { None }
    }

    pub fn stack(self) -> Option<StackSetup> {
        if let Self::Stack(setup) = self { Some(setup) } else { None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WordSetup {
    pub decoys: u8,
    pub posts: u8,
    pub guesses: u8,
    pub shuffles: u8,
}

impl WordSetup {
    pub const STANDARD: Self = Self { decoys: 2, posts: 0, guesses: 6, shuffles: 2 };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MergeSetup {
    /// 4 or 5.
    pub side: u8,
    /// The value of the tile to make: a power of two.
    pub target: u32,
    pub undos: u8,
    /// Otherwise the player may keep going.
    pub ends_at_target: bool,
    pub has_hints: bool,
    /// The values that the board starts with, highest first. With none, it starts with two new tiles.
    pub ladder: &'static [u32],
    /// So many moves without the target lose the game.
    pub move_limit: Option<u32>,
}

impl MergeSetup {
    pub const STANDARD: Self =
        Self { side: 4, target: 2048, undos: 3, ends_at_target: false, has_hints: true, ladder: &[], move_limit: None };
    pub const LADDER: Self = Self {
        side: 4,
        target: 512,
        undos: 0,
        ends_at_target: true,
        has_hints: false,
        ladder: &[256, 128, 64, 32, 16, 8, 4, 4],
        move_limit: Some(60),
    };

    pub fn is_ladder(self) -> bool {
        !self.ladder.is_empty()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StackSetup {
    pub bag: BagKind,
    pub layouts: Layouts,
    pub has_hints: bool,
}

impl StackSetup {
    pub const STANDARD: Self = Self { bag: BagKind::Normal, layouts: Layouts::Large, has_hints: true };
    pub const DAILY: Self = Self { bag: BagKind::Normal, layouts: Layouts::Weekdays, has_hints: false };
}

/// Where a pile's shape comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layouts {
    /// One of those with 76 tiles.
    Large,
    /// The one with 40 tiles for the puzzle's weekday.
    Weekdays,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BagKind {
    Easy,
    Normal,
    Hard,
}
