//! The keys of stored values, less the `wordkiln:` that they all share.

use std::fmt;
use std::str::FromStr;

use strum::{EnumCount, EnumString, IntoStaticStr};

use crate::engine::{Day, Language, Mode, Start};

/// What a key begins with. docs/reference/formats.md says what each holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, EnumCount, EnumString, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Prefix {
    Daily,
    Game,
    Link,
    #[strum(serialize = "chunk")]
    LogPart,
    Results,
    Logs,
    Record,
    Post,
    Receipt,
    Player,
    Account,
    Friends,
    Settings,
    #[strum(serialize = "habits")]
    UiState,
    Samples,
    Par,
    /// This and the next two held the results in version 1.
    Row,
    Pack,
    Best,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct StorageKey {
    pub prefix: Prefix,
    /// What follows the first colon. Empty where a prefix has one value.
    pub name: String,
}

impl fmt::Display for StorageKey {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(self.prefix.into())?;
        if self.name.is_empty() { Ok(()) } else { write!(formatter, ":{}", self.name) }
    }
}

impl FromStr for StorageKey {
    type Err = strum::ParseError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (prefix, name) = text.split_once(':').unwrap_or((text, ""));
        Ok(Self { prefix: prefix.parse()?, name: name.to_owned() })
    }
}

/// Where a game is saved. It prints as the name in its key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SaveSlot {
    /// The attempt at a puzzle.
    Daily(Mode, u64, Language),
    /// The player's own game of any other mode.
    Own(Mode, Language),
    /// A game from a link or the archive.
    Linked(Start),
    /// The latest game of a mode that was played from a position.
    Fork(Mode),
}

impl fmt::Display for SaveSlot {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            // The Word Daily's keys were released without a mode.
            Self::Daily(Mode::WordDaily, puzzle, lang) => write!(formatter, "{puzzle}{}", lang.suffix(':')),
            Self::Daily(mode, puzzle, _) => write!(formatter, "{mode}:{puzzle}"),
            Self::Own(mode, lang) => write!(formatter, "{mode}{}", lang.suffix(':')),
            Self::Fork(mode) => mode.fmt(formatter),
            Self::Linked(start) => write!(formatter, "{}:{}{}", start.mode, start.seed, Edition(start)),
        }
    }
}

/// What a rules version and a language add to a name. The first rules' keys were released without one.
pub struct Edition(pub Start);

impl fmt::Display for Edition {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let Start { rules, lang, .. } = self.0;
        if rules == 1 { Ok(()) } else { write!(formatter, ":{rules}{}", lang.suffix(':')) }
    }
}

/// A run of days whose results share a key. Two results that could take each other's place are of one day, so a block
/// is merged without a look at any other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Block(pub i32);

impl Block {
    const DAYS: i32 = 32;

    pub fn of(day: Day) -> Self {
        Self(day.0.div_euclid(Self::DAYS))
    }
}

impl fmt::Display for Block {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

impl FromStr for Block {
    type Err = std::num::ParseIntError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.parse().map(Self)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_key_prints_as_it_is_read() {
        let linked = |rules| SaveSlot::Linked(Start { rules, ..Start::new(Mode::StackEasy, 7) }).to_string();
        let keys = [
            (Prefix::Daily, SaveSlot::Daily(Mode::WordDaily, 359, Language::English).to_string(), "daily:359"),
            (
                Prefix::Daily,
                SaveSlot::Daily(Mode::MergeDaily, 359, Language::English).to_string(),
                "daily:merge-daily:359",
            ),
            (Prefix::Daily, SaveSlot::Daily(Mode::WordDaily, 359, Language::Spanish).to_string(), "daily:359:es"),
            (Prefix::Link, linked(1), "link:stack-easy:7"),
            (Prefix::Link, linked(2), "link:stack-easy:7:2"),
            (Prefix::Results, Block::of(Day(359)).to_string(), "results:11"),
            (Prefix::Results, Block::of(Day(-1)).to_string(), "results:-1"),
            (Prefix::UiState, String::new(), "habits"),
        ];
        for (prefix, name, text) in keys {
            let key = StorageKey { prefix, name };
            assert_eq!((key.to_string().as_str(), text.parse()), (text, Ok(key)));
        }
    }
}
