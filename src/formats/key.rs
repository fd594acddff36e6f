//! The keys of stored values, less the prefix that they all share.

use std::fmt;
use std::str::FromStr;

use strum::{EnumCount, EnumString, IntoStaticStr};

use super::GameId;
use crate::engine::{Mode, Start};

/// What a key begins with. docs/storage.md says what each group holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumCount, EnumString, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Group {
    Daily,
    Game,
    Link,
    Chunk,
    Row,
    Pack,
    Best,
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
}

impl Group {
    /// Whether it grows with every game, so that reading all of it takes a while.
    pub fn is_large(self) -> bool {
        matches!(self, Self::Daily | Self::Row | Self::Pack)
    }

    /// The key of one of the group's values.
    pub fn key(self, name: impl fmt::Display) -> Key {
        Key { group: self, name: name.to_string() }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Key {
    pub group: Group,
    /// What follows the first colon. Empty in a group of one value.
    pub name: String,
}

impl Key {
    /// The Word Daily's keys were released without a mode.
    pub fn daily(mode: Mode, puzzle: impl fmt::Display) -> Self {
        if mode == Mode::WordDaily { Group::Daily.key(puzzle) } else { Group::Daily.key(format!("{mode}:{puzzle}")) }
    }

    pub fn own_game(mode: Mode) -> Self {
        Group::Game.key(mode)
    }

    pub fn linked_game(Start { mode, rules, seed }: Start) -> Self {
        Group::Link.key(format!("{mode}:{seed}")).under(rules)
    }

    pub fn best(mode: Mode, rules: u32) -> Self {
        Group::Best.key(mode).under(rules)
    }

    pub fn pars(mode: Mode, rules: u32) -> Self {
        Group::Par.key(mode).under(rules)
    }

    pub fn chunk(game: GameId, index: u32) -> Self {
        Group::Chunk.key(format!("{game}:{index}"))
    }

    /// The first rules' keys were released without a version.
    fn under(self, rules: u32) -> Self {
        if rules == 1 { self } else { self.group.key(format!("{}:{rules}", self.name)) }
    }
}

impl From<Group> for Key {
    fn from(group: Group) -> Self {
        Self { group, name: String::new() }
    }
}

impl fmt::Display for Key {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(self.group.into())?;
        if self.name.is_empty() { Ok(()) } else { write!(formatter, ":{}", self.name) }
    }
}

impl FromStr for Key {
    type Err = strum::ParseError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (group, name) = text.split_once(':').unwrap_or((text, ""));
        Ok(group.parse::<Group>()?.key(name))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_key_prints_as_it_is_read() {
        let keys = [
            (Key::daily(Mode::WordDaily, 359), "daily:359"),
            (Key::daily(Mode::MergeDaily, 359), "daily:merge-daily:359"),
            (Key::linked_game(Start { mode: Mode::StackEasy, rules: 1, seed: 7 }), "link:stack-easy:7"),
            (Key::linked_game(Start { mode: Mode::StackEasy, rules: 2, seed: 7 }), "link:stack-easy:7:2"),
            (Key::best(Mode::WordExpert, 1), "best:word-expert"),
            (Key::best(Mode::WordExpert, 2), "best:word-expert:2"),
            (Group::UiState.into(), "habits"),
        ];
        for (key, text) in keys {
            assert_eq!((key.to_string().as_str(), text.parse()), (text, Ok(key)));
        }
    }
}
