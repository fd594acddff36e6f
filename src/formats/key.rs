//! The keys of stored values, less the prefix that they all share.

use std::fmt;
use std::str::FromStr;

use strum::{EnumCount, EnumString, IntoStaticStr};

use super::GameId;
use crate::engine::Mode;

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
    Friends,
    Settings,
    #[strum(serialize = "habits")]
    UiState,
    Samples,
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
    /// Each Daily has a ledger of its own. The first one's keys were released without a mode.
    pub fn daily(mode: Mode, puzzle: impl fmt::Display) -> Self {
        if mode == Mode::WordDaily { Group::Daily.key(puzzle) } else { Group::Daily.key(format!("{mode}:{puzzle}")) }
    }

    pub fn own_game(mode: Mode) -> Self {
        Group::Game.key(mode)
    }

    pub fn linked_game(mode: Mode, seed: u64) -> Self {
        Group::Link.key(format!("{mode}:{seed}"))
    }

    pub fn chunk(game: GameId, index: u32) -> Self {
        Group::Chunk.key(format!("{game}:{index}"))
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
            (Key::daily(Mode::MergeBig, 359), "daily:merge-big:359"),
            (Key::linked_game(Mode::StackEasy, 7), "link:stack-easy:7"),
            (Group::UiState.into(), "habits"),
        ];
        for (key, text) in keys {
            assert_eq!((key.to_string().as_str(), text.parse()), (text, Ok(key)));
        }
    }
}
