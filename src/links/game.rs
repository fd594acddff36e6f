use super::targets::MendLink;
use crate::engine::{Day, Kind, Language, Mode, Record, RecordError, Start};
use crate::formats::Challenge;

/// The game that an address asks for.
#[derive(Clone, Debug, PartialEq)]
pub enum GameLink {
    LastMode,
    Guide,
    /// The player's own game of a mode. With no language, it is in that of their words.
    Own(Mode, Option<Language>),
    /// The player's own attempt at a Daily, for as long as that one is current.
    Attempt {
        mode: Mode,
        lang: Language,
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
    pub fn own(mode: Mode) -> Self {
        Self::Own(mode, (mode.kind() != Kind::Word).then_some(Language::English))
    }

    pub fn to_attempt(mode: Mode, lang: Language, day: Day) -> Self {
        Self::Attempt { mode, lang, day, rules: None, to_beat: None }
    }

    /// Whether its mode has its rules, and those its language.
    pub fn check(&self) -> Result<(), RecordError> {
        match *self {
            Self::Seeded { ref record, .. } | Self::FromHere(ref record, _) => Start::from(record).check(),
            Self::Attempt { mode, lang, rules, .. } => {
                Start { mode, lang, rules: rules.unwrap_or(mode.newest_rules()), seed: 0 }.check()
            }
            Self::Own(mode, Some(lang)) => Start { lang, ..Start::new(mode, 0) }.check(),
            Self::Own(_, None) | Self::LastMode | Self::Guide | Self::Tile(..) => Ok(()),
        }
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
    /// A mend, which plays by itself from the end of the actions that it kept.
    Mend {
        kept: usize,
    },
    /// It plays by itself, and has no review.
    Watch,
}
