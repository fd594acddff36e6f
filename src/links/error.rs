use std::fmt;

use crate::engine::RecordError;
use crate::locale::{interface, t};

/// Room for the longest ranked log; browsers and chat apps give up well before it.
pub(super) const LINK_LIMIT: usize = 260_000;

/// Why a link opens nothing. It prints as a clause, to follow "because".
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LinkError {
    TooLong,
    Damaged(&'static str),
    NoSuchPuzzle,
    GameOver,
    Refused(RecordError),
}

impl fmt::Display for LinkError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::TooLong => formatter.write_str(&t!("it is longer than {limit} KB", limit = LINK_LIMIT / 1000)),
            Self::NoSuchPuzzle => formatter.write_str(t!("puzzles count from 1")),
            Self::GameOver => formatter.write_str(t!("its game is over at that position")),
            Self::Damaged(reason) => formatter.write_str(reason),
            // In English, the engine's own words say more.
            Self::Refused(error) if interface().is_english() => error.fmt(formatter),
            Self::Refused(error) => formatter.write_str(&refusal(*error)),
        }
    }
}

fn refusal(error: RecordError) -> String {
    let text = match error {
        RecordError::UnknownRules(_, rules) => {
            &t!("this release does not play it under version {rules} of the rules", rules)
        }
        RecordError::UnknownMode => t!("its mode is unknown"),
        RecordError::UnknownLanguage => t!("its language is unknown"),
        RecordError::EnglishOnly(_) => t!("only Word, from version 3 of its rules, is played in other languages"),
        RecordError::BadSeed => t!("its seed is not a whole number"),
        RecordError::NoDictionary | RecordError::NoWordList(_) => t!("its words have not been loaded"),
        RecordError::IllegalAction { position, .. } => &t!("its action {position} cannot be played", position),
    };
    text.to_owned()
}
