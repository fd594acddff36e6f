use std::ops::{Deref, DerefMut};

use super::merge::Merge;
use super::stack::Stack;
use super::word::Word;
use super::words::Dictionary;
use super::{Game, Kind, Mode, Refusal};

/// A game of any kind. It dereferences to the `Game` trait; match on it for what one game alone has.
#[derive(Clone, Debug)]
pub enum AnyGame {
    Word(Box<Word>),
    Merge(Box<Merge>),
    Stack(Box<Stack>),
}

impl AnyGame {
    pub(super) fn new(mode: Mode, seed: u64, dictionary: Option<&Dictionary>) -> Result<Self, Refusal> {
        Ok(match mode.kind() {
            Kind::Word => Self::Word(Box::new(Word::new(mode, seed))),
            Kind::Merge => Self::Merge(Box::new(Merge::new(mode, seed))),
            Kind::Stack => Self::Stack(Box::new(Stack::new(mode, seed, dictionary.ok_or(Refusal::NoDictionary)?))),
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
