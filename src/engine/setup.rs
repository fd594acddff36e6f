//! The three games, and what a mode may choose in each.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Word,
    Merge,
    Stack,
}

impl Kind {
    pub const ALL: [Self; 3] = [Self::Word, Self::Merge, Self::Stack];

    pub fn name(self) -> &'static str {
        match self {
            Self::Word => "Word",
            Self::Merge => "Merge",
            Self::Stack => "Stack",
        }
    }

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
    pub guesses: u8,
    pub shuffles: u8,
}

impl WordSetup {
    pub const STANDARD: Self = Self { decoys: 2, guesses: 6, shuffles: 2 };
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
}

impl MergeSetup {
    pub const STANDARD: Self = Self { side: 4, target: 2048, undos: 3, ends_at_target: false };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StackSetup {
    pub bag: BagKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BagKind {
    Easy,
    Normal,
    Hard,
}
