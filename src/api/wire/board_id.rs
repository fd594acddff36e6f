//! The boards that there are.

use std::ops::RangeInclusive;

use strum::VariantArray;

use crate::engine::{Kind, Mode};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoardId {
    Mode(Mode),
    /// Fed by Stack's modes, but not by its Daily, which it would spoil.
    RarestWords,
}

impl BoardId {
    pub fn all() -> impl Iterator<Item = Self> {
        Mode::all().filter(|mode| mode.is_ranked()).map(Self::Mode).chain([Self::RarestWords])
    }

    pub fn named(id: &str) -> Option<Self> {
        Self::all().find(|board| board.id().eq_ignore_ascii_case(id))
    }

    pub fn id(self) -> &'static str {
        match self {
            Self::Mode(mode) => mode.id(),
            Self::RarestWords => "stack-rare",
        }
    }

    /// The mode to play for a place on this board.
    pub fn mode(self) -> Mode {
        match self {
            Self::Mode(mode) => mode,
            Self::RarestWords => Kind::Stack.practice(),
        }
    }

    pub fn is_daily(self) -> bool {
        self.mode().is_daily()
    }

    /// Each of these versions has a board of its own.
    pub fn rules(self) -> RangeInclusive<u32> {
        self.mode().rules()
    }
}

/// How far back a board outside the Dailies reaches.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum Period {
    /// Monday to Sunday, in UTC.
    Week,
    AllTime,
}

impl Period {
    pub fn named(id: &str) -> Option<Self> {
        Self::VARIANTS.iter().copied().find(|period| period.id().eq_ignore_ascii_case(id))
    }

    pub fn id(self) -> &'static str {
        match self {
            Self::Week => "week",
            Self::AllTime => "all",
        }
    }
}
