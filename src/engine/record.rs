use serde::{Deserialize, Serialize};

use super::word::Word;
use super::words::Dictionary;
use super::{Action, Actions, AnyGame, Day, Events, Language, Mode, RecordError, Start, Status};

/// A whole game: all else follows by replay.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    /// It covers the order of random draws, the word lists and Stack's deal search.
    #[serde(default = "first_rules")]
    pub rules: u32,
    pub mode: Mode,
    #[serde(with = "decimal")]
    pub seed: u64,
    #[serde(default, skip_serializing_if = "Language::is_english")]
    pub lang: Language,
    pub log: String,
}

fn first_rules() -> u32 {
    1
}

impl Record {
    /// A game under the mode's newest rules, with nothing played yet.
    pub fn new(mode: Mode, seed: u64) -> Self {
        Start::new(mode, seed).into()
    }

    /// The same game with another log.
    pub fn with_log(&self, log: impl Into<String>) -> Self {
        Self { log: log.into(), ..Start::from(self).into() }
    }

    /// A Daily's puzzle.
    pub fn puzzle(&self) -> Option<Day> {
        Day::from_seed(self.seed).filter(|_| self.mode.is_daily())
    }

    /// The position before the first action. Only Stack needs the dictionary.
    pub fn start(&self, dictionary: Option<&Dictionary>) -> Result<AnyGame, RecordError> {
        AnyGame::new(self.into(), dictionary)
    }

    pub fn replay(&self, dictionary: Option<&Dictionary>) -> Result<AnyGame, RecordError> {
        self.replay_watching(dictionary, |_, _| {})
    }

    /// Replays the log, and shows `watch` each action with the position that it made.
    pub fn replay_watching(
        &self,
        dictionary: Option<&Dictionary>,
        mut watch: impl FnMut(&Action, &AnyGame),
    ) -> Result<AnyGame, RecordError> {
        let mut game = self.start(dictionary)?;
        for (index, action) in Actions::new(&self.log).enumerate() {
            let refusal = |reason| RecordError::IllegalAction { position: index + 1, reason };
            let action = action.map_err(refusal)?;
            game.apply(&action, &mut Events::discarded()).map_err(refusal)?;
            watch(&action, &game);
        }
        Ok(game)
    }

    /// How many actions of a lost Word came before its last guess went wrong.
    pub fn last_chance(&self) -> Option<usize> {
        let (mut played, mut last) = (0, 0);
        let end = self.replay_watching(None, |_, game| {
            played += 1;
            if game.status() == Status::Playing && game.word().is_some_and(Word::is_right_so_far) {
                last = played;
            }
        });
        end.ok()?.word().map(|_| last)
    }
}

impl From<Start> for Record {
    fn from(Start { mode, rules, seed, lang }: Start) -> Self {
        Self { rules, mode, seed, lang, log: String::new() }
    }
}

impl From<&Record> for Start {
    fn from(&Record { rules, mode, seed, lang, .. }: &Record) -> Self {
        Self { mode, rules, seed, lang }
    }
}

pub fn parse_seed(text: &str) -> Result<u64, RecordError> {
    text.trim().parse().map_err(|_| RecordError::BadSeed)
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
