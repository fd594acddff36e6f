use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::Refusal;

/// One of the games.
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

    pub fn modes(self) -> impl Iterator<Item = Mode> {
        Mode::all().filter(move |mode| mode.kind() == self)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mode {
    WordDaily,
    WordPractice,
    WordExpert,
    MergeClassic,
    MergeBig,
    MergeSpeed,
    StackEasy,
    StackNormal,
    StackHard,
}

/// In the order of the enum: mode, game, id, name.
const MODES: [(Mode, Kind, &str, &str); 9] = [
    (Mode::WordDaily, Kind::Word, "word-daily", "Daily"),
    (Mode::WordPractice, Kind::Word, "word-practice", "Practice"),
    (Mode::WordExpert, Kind::Word, "word-expert", "Expert"),
    (Mode::MergeClassic, Kind::Merge, "merge-classic", "Classic"),
    (Mode::MergeBig, Kind::Merge, "merge-big", "Big board"),
    (Mode::MergeSpeed, Kind::Merge, "merge-speed", "Speed run"),
    (Mode::StackEasy, Kind::Stack, "stack-easy", "Easy"),
    (Mode::StackNormal, Kind::Stack, "stack-normal", "Normal"),
    (Mode::StackHard, Kind::Stack, "stack-hard", "Hard"),
];

impl Mode {
    pub fn all() -> impl Iterator<Item = Self> {
        MODES.iter().map(|row| row.0)
    }

    pub fn kind(self) -> Kind {
        MODES[self as usize].1
    }

    pub fn id(self) -> &'static str {
        MODES[self as usize].2
    }

    pub fn name(self) -> &'static str {
        MODES[self as usize].3
    }

    /// Whether the mode has a leaderboard.
    pub fn is_ranked(self) -> bool {
        !matches!(self, Self::WordPractice | Self::WordExpert)
    }
}

impl FromStr for Mode {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        Self::all().find(|mode| mode.id().eq_ignore_ascii_case(text.trim())).ok_or(Refusal::UnknownMode)
    }
}

impl fmt::Display for Mode {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(self.id())
    }
}

impl Serialize for Mode {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.id())
    }
}

impl<'de> Deserialize<'de> for Mode {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(de::Error::custom)
    }
}
