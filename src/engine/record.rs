use std::fmt;

use serde::{Deserialize, Serialize};

use super::words::Dictionary;
use super::{Action, Actions, AnyGame, Events, Illegal, Mode};

/// The rules version of new games. It covers the order of random draws, the word lists and Stack's deal search.
pub const RULES: u32 = 1;

/// A whole game: all else follows by replay.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    #[serde(default = "first_rules")]
    pub rules: u32,
    pub mode: Mode,
    #[serde(with = "decimal")]
    pub seed: u64,
    pub log: String,
}

fn first_rules() -> u32 {
    1
}

impl Record {
    /// A game under today's rules, with nothing played yet.
    pub fn new(mode: Mode, seed: u64) -> Self {
        Self { rules: RULES, mode, seed, log: String::new() }
    }

    /// The position before the first action. Only Stack needs the dictionary.
    pub fn start(&self, dictionary: Option<&Dictionary>) -> Result<AnyGame, Refusal> {
        if !(1..=RULES).contains(&self.rules) {
            return Err(Refusal::UnknownRules(self.rules));
        }
        AnyGame::new(self.mode, self.seed, dictionary)
    }

    pub fn replay(&self, dictionary: Option<&Dictionary>) -> Result<AnyGame, Refusal> {
        self.replay_watching(dictionary, |_, _| {})
    }

    /// Replays the log, and shows `watch` each action with the position that it made.
    pub fn replay_watching(
        &self,
        dictionary: Option<&Dictionary>,
        mut watch: impl FnMut(&Action, &AnyGame),
    ) -> Result<AnyGame, Refusal> {
        let mut game = self.start(dictionary)?;
        for (index, action) in Actions::new(&self.log).enumerate() {
            let refusal = |reason| Refusal::IllegalAction { position: index + 1, reason };
            let action = action.map_err(refusal)?;
            game.apply(&action, &mut Events::discarded()).map_err(refusal)?;
            watch(&action, &game);
        }
        Ok(game)
    }
}

/// Why a record is not a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    UnknownRules(u32),
    UnknownMode,
    BadSeed,
    NoDictionary,
    /// `position` counts actions from 1.
    IllegalAction {
        position: usize,
        reason: Illegal,
    },
}

impl fmt::Display for Refusal {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::UnknownRules(rules) => {
                write!(formatter, "rules version {rules} is unknown: this release plays versions 1 to {RULES}")
            }
            Self::UnknownMode => {
                let ids: Vec<_> = Mode::all().map(Mode::id).collect();
                write!(formatter, "the mode is unknown: it must be one of {}", ids.join(", "))
            }
            Self::BadSeed => write!(formatter, "the seed must be a whole number from 0 to {}", u64::MAX),
            Self::NoDictionary => formatter.write_str("the dictionary is not loaded"),
            Self::IllegalAction { position, reason } => write!(formatter, "action {position} is illegal: {reason}"),
        }
    }
}

impl std::error::Error for Refusal {}

pub fn parse_seed(text: &str) -> Result<u64, Refusal> {
    text.trim().parse().map_err(|_| Refusal::BadSeed)
}

/// Seeds are strings in JSON, because JavaScript's numbers lose the low bits of large ones.
mod decimal {
    use serde::{Deserialize, Deserializer, Serializer, de};

    pub fn serialize<S: Serializer>(seed: &u64, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&seed.to_string())
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u64, D::Error> {
        super::parse_seed(&String::deserialize(deserializer)?).map_err(de::Error::custom)
    }
}
