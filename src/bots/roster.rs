//! The bots that have a name on the command line.

use super::play::{Played, Player, play};
use super::{coach, sliding, stack, thinker};
use crate::engine::words::Dictionary;
use crate::engine::{AnyGame, Kind, Refusal, Start};

pub struct Bot {
    pub kind: Kind,
    pub name: &'static str,
    /// Makes the player for a game, given its start.
    sit: fn(&AnyGame) -> Player,
}

pub const BOTS: &[Bot] = &[
    Bot { kind: Kind::Word, name: "greedy", sit: |_| Box::new(sliding::greedy) },
    Bot { kind: Kind::Word, name: "fixed", sit: |_| Box::new(sliding::fixed) },
    Bot { kind: Kind::Word, name: "thinker", sit: |_| Box::new(thinker::thinker) },
    Bot { kind: Kind::Merge, name: "greedy", sit: |_| Box::new(sliding::greedy) },
    Bot { kind: Kind::Merge, name: "fixed", sit: |_| Box::new(sliding::fixed) },
    Bot { kind: Kind::Merge, name: "coach", sit: |_| coach::player(coach::BUDGET) },
    Bot { kind: Kind::Stack, name: "solver", sit: stack::solver },
    Bot { kind: Kind::Stack, name: "greedy", sit: |_| Box::new(stack::greedy) },
];

impl Bot {
    pub fn playing(kind: Kind) -> impl Iterator<Item = &'static Self> {
        BOTS.iter().filter(move |bot| bot.kind == kind)
    }

    pub fn named(kind: Kind, name: &str) -> Option<&'static Self> {
        Self::playing(kind).find(|bot| bot.name.eq_ignore_ascii_case(name.trim()))
    }

    pub fn play(&self, start: Start, dictionary: Option<&Dictionary>) -> Result<Played, Refusal> {
        play(start, dictionary, self.sit)
    }
}
