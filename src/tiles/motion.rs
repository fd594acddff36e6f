use crate::engine::Direction;

/// What a sliding tile is doing. The styles have a keyframe animation for each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motion {
    Still,

    // Arriving.
    /// With the board, as it is first shown.
    Dropped,
    Spawned,
    Merged(Direction),
    /// With no action to explain it, as after an undo.
    Restored,

    // Moving. An animation starts again only under another name, so each of these has a twin.
    Slid,
    SlidAgain,
    Reshuffled,
    ReshuffledAgain,

    // Leaving.
    /// Into a merged tile.
    Absorbed,
    /// To a slot of Word's guess bar.
    Flown {
        slot: u8,
    },
    Crumbled,
    Faded,
}

impl Motion {
    pub fn name(self) -> &'static str {
        match self {
            Self::Still => "still",
            Self::Dropped => "dropped",
            Self::Spawned => "spawned",
            Self::Merged(Direction::Left) => "merged-left",
            Self::Merged(Direction::Up) => "merged-up",
            Self::Merged(Direction::Right) => "merged-right",
            Self::Merged(Direction::Down) => "merged-down",
            Self::Restored => "restored",
            Self::Slid => "slid",
            Self::SlidAgain => "slid-again",
            Self::Reshuffled => "reshuffled",
            Self::ReshuffledAgain => "reshuffled-again",
            Self::Absorbed => "absorbed",
            Self::Flown { .. } => "flown",
            Self::Crumbled => "crumbled",
            Self::Faded => "faded",
        }
    }

    pub fn is_leaving(self) -> bool {
        matches!(self, Self::Absorbed | Self::Flown { .. } | Self::Crumbled | Self::Faded)
    }

    /// This motion, or its twin if the tile has just made it.
    pub(super) fn after(self, last: Self) -> Self {
        match (last, self) {
            (Self::Slid, Self::Slid) => Self::SlidAgain,
            (Self::Reshuffled, Self::Reshuffled) => Self::ReshuffledAgain,
            _ => self,
        }
    }
}
