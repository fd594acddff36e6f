use std::fmt;

use super::{ActionError, Kind, Language, Mode, UnknownLanguage, UnknownMode};

/// Why a record is not a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RecordError {
    UnknownRules(Mode, u32),
    UnknownMode,
    UnknownLanguage,
    /// This mode, or this version of its rules, has no other language.
    EnglishOnly(Mode),
    BadSeed,
    NoDictionary,
    NoWordList(Language),
    /// `position` counts actions from 1.
    IllegalAction {
        position: usize,
        reason: ActionError,
    },
}

impl From<UnknownMode> for RecordError {
    fn from(_: UnknownMode) -> Self {
        Self::UnknownMode
    }
}

impl From<UnknownLanguage> for RecordError {
    fn from(_: UnknownLanguage) -> Self {
        Self::UnknownLanguage
    }
}

impl fmt::Display for RecordError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::UnknownRules(mode, rules) => {
                write!(formatter, "rules version {rules} is unknown: this release plays {mode} under ")?;
                match mode.rules().into_inner() {
                    (first, last) if first == last => write!(formatter, "version {first} only"),
                    (first, last) => write!(formatter, "versions {first} to {last}"),
                }
            }
            Self::UnknownMode => UnknownMode.fmt(formatter),
            Self::UnknownLanguage => UnknownLanguage.fmt(formatter),
            Self::EnglishOnly(mode) if mode.kind() == Kind::Word => {
                formatter.write_str("a language other than English needs rules version 3")
            }
            Self::EnglishOnly(mode) => {
                write!(formatter, "only Word has a language, and {mode} is not one of its modes")
            }
            Self::NoWordList(language) => write!(formatter, "the word list of {language} is not loaded"),
            Self::BadSeed => write!(formatter, "the seed must be a whole number from 0 to {}", u64::MAX),
            Self::NoDictionary => formatter.write_str("the dictionary is not loaded"),
            Self::IllegalAction { position, reason } => write!(formatter, "action {position} is illegal: {reason}"),
        }
    }
}

impl std::error::Error for RecordError {}
