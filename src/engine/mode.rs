//! The modes. All that sets one apart from another is in its `ModeSpec`, and no other code names a mode to choose what
//! to do.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use strum::VariantArray;

use super::language::Language;
use super::setup::{BagKind, Kind, MergeSetup, Setup, StackSetup, WordSetup};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, VariantArray)]
pub enum Mode {
    /// What a first visit opens.
    #[default]
    WordDaily,
    WordPractice,
    WordExpert,
    WordCustom,
    MergeDaily,
    MergeClassic,
    MergeBig,
    MergeSpeed,
    StackDaily,
    StackEasy,
    StackNormal,
    StackHard,
}

pub struct ModeSpec {
    /// The mode's name in links, records, storage and the API. It also keys the random stream, so it never changes.
    pub id: &'static str,
    /// The board that its card shows while it has no game, as `text_board::faces` reads it.
    pub picture: &'static str,
    /// The rules versions that it can be played under. New games take the last.
    pub rules: RangeInclusive<u32>,
    pub game: Setup,
    pub schedule: Schedule,
    pub ranking: Ranking,
    /// `None` if it has no leaderboard.
    pub board: Option<BoardSpec>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Schedule {
    /// One attempt a day, whose seed is the puzzle number.
    Daily,
    /// Any number of games, on random seeds.
    Anytime,
    /// Only from a link, whose seed holds a word that a player chose.
    Custom,
}

/// What makes one result better than another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ranking {
    /// Fewer guesses, then fewer moves. A loss has no rank.
    Guesses,
    /// Fewer moves to the target. A loss has no rank.
    Moves,
    Score,
    /// Less time to the target. A loss has no rank.
    Time,
}

pub struct BoardSpec {
    /// How many sort keys the database counts together. Choose it so that a crowded board has a few thousand bands.
    /// Bands are stored, so it cannot change without a migration.
    pub band_width: i64,
}

impl Mode {
    pub fn spec(self) -> &'static ModeSpec {
        match self {
            Self::WordDaily => &ModeSpec {
                id: "word-daily",
                picture: "d . . . / A i . . / . L y . / . . a .",
                rules: 1..=3,
                game: Setup::Word(WordSetup::STANDARD),
                schedule: Schedule::Daily,
                ranking: Ranking::Guesses,
                board: Some(BoardSpec { band_width: 1 }),
            },
            Self::WordPractice => &ModeSpec {
                id: "word-practice",
                picture: ". . . c / . . L l / . a . Y / c . . .",
                rules: 1..=3,
                game: Setup::Word(WordSetup::STANDARD),
                schedule: Schedule::Anytime,
                ranking: Ranking::Guesses,
                board: None,
            },
            Self::WordExpert => &ModeSpec {
                id: "word-expert",
                picture: "e x . . / P . e . / . r T . / q . . z",
                rules: 1..=3,
                game: Setup::Word(WordSetup { decoys: 4, posts: 0, guesses: 3, shuffles: 0 }),
                schedule: Schedule::Anytime,
                ranking: Ranking::Guesses,
                board: None,
            },
            Self::WordCustom => &ModeSpec {
                id: "word-custom",
                picture: ". y . . / O . . u / . . R . / s . . .",
                rules: 3..=3,
                game: Setup::Word(WordSetup::STANDARD),
                schedule: Schedule::Custom,
                ranking: Ranking::Guesses,
                board: None,
            },
            Self::MergeDaily => &ModeSpec {
                id: "merge-daily",
                picture: "4 . . 32 / . 128 4 . / 16 . . 256 / . 64 8 .",
                rules: 1..=1,
                game: Setup::Merge(MergeSetup::LADDER),
                schedule: Schedule::Daily,
                ranking: Ranking::Moves,
                board: Some(BoardSpec { band_width: 1 }),
            },
            Self::MergeClassic => &ModeSpec {
                id: "merge-classic",
                picture: ". . . 2 / . . 4 8 / . 64 32 16 / 128 256 512 2048",
                rules: 1..=1,
                game: Setup::Merge(MergeSetup::STANDARD),
                schedule: Schedule::Anytime,
                ranking: Ranking::Score,
                board: Some(BoardSpec { band_width: 64 }),
            },
            Self::MergeBig => &ModeSpec {
                id: "merge-big",
                picture: ". . . . 2 / . . . 4 . / . . 8 16 4 / 2 32 64 128 8 / 4096 1024 512 256 16",
                rules: 1..=1,
                game: Setup::Merge(MergeSetup { side: 5, target: 4096, ..MergeSetup::STANDARD }),
                schedule: Schedule::Anytime,
                ranking: Ranking::Score,
                board: Some(BoardSpec { band_width: 256 }),
            },
            Self::MergeSpeed => &ModeSpec {
                id: "merge-speed",
                picture: "2 . . . / 4 . . . / 32 8 2 . / 512 128 64 4",
                rules: 1..=1,
                game: Setup::Merge(MergeSetup { target: 512, undos: 1, ends_at_target: true, ..MergeSetup::STANDARD }),
                schedule: Schedule::Anytime,
                ranking: Ranking::Time,
                board: Some(BoardSpec { band_width: 512 }),
            },
            Self::StackDaily => &ModeSpec {
                id: "stack-daily",
                picture: "kilnsglazeandclayword",
                rules: 2..=2,
                game: Setup::Stack(StackSetup::DAILY),
                schedule: Schedule::Daily,
                ranking: Ranking::Score,
                board: Some(BoardSpec { band_width: 2 }),
            },
            Self::StackEasy => &ModeSpec {
                id: "stack-easy",
                picture: "glazeandclaywordkilns",
                rules: 1..=2,
                game: Setup::Stack(StackSetup { bag: BagKind::Easy, ..StackSetup::STANDARD }),
                schedule: Schedule::Anytime,
                ranking: Ranking::Score,
                board: Some(BoardSpec { band_width: 2 }),
            },
            Self::StackNormal => &ModeSpec {
                id: "stack-normal",
                picture: "andclaywordkilnsglaze",
                rules: 1..=2,
                game: Setup::Stack(StackSetup::STANDARD),
                schedule: Schedule::Anytime,
                ranking: Ranking::Score,
                board: Some(BoardSpec { band_width: 2 }),
            },
            Self::StackHard => &ModeSpec {
                id: "stack-hard",
                picture: "aywordkilnsglazeandcl",
                rules: 1..=2,
                game: Setup::Stack(StackSetup { bag: BagKind::Hard, ..StackSetup::STANDARD }),
                schedule: Schedule::Anytime,
                ranking: Ranking::Score,
                board: Some(BoardSpec { band_width: 2 }),
            },
        }
    }

    pub fn all() -> impl Iterator<Item = Self> {
        Self::VARIANTS.iter().copied()
    }

    /// In the order in which a day's are played.
    pub fn dailies() -> impl Iterator<Item = Self> {
        Self::all().filter(|mode| mode.is_daily())
    }

    pub fn kind(self) -> Kind {
        self.spec().game.kind()
    }

    pub fn id(self) -> &'static str {
        self.spec().id
    }

    pub fn ranking(self) -> Ranking {
        self.spec().ranking
    }

    pub fn is_daily(self) -> bool {
        self.spec().schedule == Schedule::Daily
    }

    pub fn is_custom(self) -> bool {
        self.spec().schedule == Schedule::Custom
    }

    /// The language that the mode is played in by someone who has chosen `words`. Only Word has a choice.
    pub fn language(self, words: Language) -> Language {
        if self.kind() == Kind::Word { words } else { Language::English }
    }

    /// The languages that it can be played in.
    pub fn languages(self) -> impl Iterator<Item = Language> {
        Language::ALL.iter().copied().filter(move |&language| self.language(language) == language)
    }

    /// Whether a result is measured against par.
    pub fn has_par(self) -> bool {
        self.is_daily() || self.kind() == Kind::Word
    }

    /// Whether the mode has a leaderboard.
    pub fn is_ranked(self) -> bool {
        self.spec().board.is_some()
    }

    /// The rules versions that it can be played under, oldest first.
    pub fn rules(self) -> RangeInclusive<u32> {
        self.spec().rules.clone()
    }

    /// The rules version of the mode's new games.
    pub fn newest_rules(self) -> u32 {
        *self.spec().rules.end()
    }
}

impl Kind {
    pub fn modes(self) -> impl Iterator<Item = Mode> {
        Mode::all().filter(move |mode| mode.kind() == self)
    }

    /// The mode to go on to after the game's Daily.
    pub fn practice(self) -> Mode {
        match self {
            Self::Word => Mode::WordPractice,
            Self::Merge => Mode::MergeClassic,
            Self::Stack => Mode::StackNormal,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct UnknownMode;

impl fmt::Display for UnknownMode {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let ids: Vec<_> = Mode::all().map(Mode::id).collect();
        write!(formatter, "the mode is unknown: it must be one of {}", ids.join(", "))
    }
}

impl std::error::Error for UnknownMode {}

impl FromStr for Mode {
    type Err = UnknownMode;

    fn from_str(text: &str) -> Result<Self, UnknownMode> {
        Self::all().find(|mode| mode.id().eq_ignore_ascii_case(text.trim())).ok_or(UnknownMode)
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
