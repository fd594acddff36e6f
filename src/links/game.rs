use super::targets::MendLink;
use crate::engine::{Day, Mode, Record};
use crate::formats::Challenge;

/// The game that an address asks for.
#[derive(Clone, Debug, PartialEq)]
pub enum GameLink {
    LastMode,
    Guide,
    /// The player's own game of a mode.
    Own(Mode),
    /// The player's own attempt at a Daily, for as long as that one is current.
    Attempt {
        mode: Mode,
        day: Day,
        /// The rules to begin it under, if they are not the newest.
        rules: Option<u32>,
        to_beat: Option<Challenge>,
    },
    /// That very game.
    Seeded {
        record: Record,
        to_beat: Option<Challenge>,
    },
    /// An unranked game that starts where the log ends.
    FromHere(Record, Option<MendLink>),
    /// The result whose tile stands for that Daily in the mosaic.
    Tile(Mode, Day),
}

impl GameLink {
    pub fn to_attempt(mode: Mode, day: Day) -> Self {
        Self::Attempt { mode, day, rules: None, to_beat: None }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct ReplayLink {
    pub record: Record,
    pub view: ReplayView,
    pub mend: Option<MendLink>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ReplayView {
    BoardFirst,
    /// Where the two do not fit side by side, the review comes before the board.
    ReviewFirst,
    /// It plays by itself, and has no review.
    Watch,
}
