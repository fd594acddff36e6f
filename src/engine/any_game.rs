use std::ops::{Deref, DerefMut};

use super::merge::Merge;
use super::stack::Stack;
use super::word::{Word, WordList};
use super::words::Dictionary;
use super::{Game, RecordError, Setup, Start};

/// A game of any kind. It dereferences to the `Game` trait; match on it for what one game alone has.
#[derive(Clone, Debug)]
pub enum AnyGame {
    Word(Box<Word>),
    Merge(Box<Merge>),
    Stack(Box<Stack>),
}

impl AnyGame {
    pub(super) fn new(start: Start, dictionary: Option<&Dictionary>) -> Result<Self, RecordError> {
        start.check()?;
        Ok(match start.mode.spec().game {
            Setup::Word(_) if WordList::of(start.lang).is_none() => return Err(RecordError::NoWordList(start.lang)),
            Setup::Word(_) => Self::Word(Box::new(Word::of(start))),
            Setup::Merge(setup) => Self::Merge(Box::new(Merge::new(setup, start))),
            Setup::Stack(setup) => {
                Self::Stack(Box::new(Stack::new(setup, start, dictionary.ok_or(RecordError::NoDictionary)?)))
            }
        })
    }

    pub fn word(&self) -> Option<&Word> {
        if let Self::Word(word) = self { Some(word) } else { None }
    }

    pub fn merge(&self) -> Option<&Merge> {
        if let Self::Merge(merge) = self { Some(merge) } else { None }
    }

    pub fn stack(&self) -> Option<&Stack> {
        if let Self::Stack(stack) = self { Some(stack) } else { None }
    }
}

impl Deref for AnyGame {
    type Target = dyn Game;

    fn deref(&self) -> &Self::Target {
        match self {
            Self::Word(game) => &**game,
            Self::Merge(game) => &**game,
            Self::Stack(game) => &**game,
        }
    }
}

impl DerefMut for AnyGame {
    fn deref_mut(&mut self) -> &mut Self::Target {
        match self {
            Self::Word(game) => &mut **game,
            Self::Merge(game) => &mut **game,
            Self::Stack(game) => &mut **game,
        }
    }
}
