//! The bots that have a name on the command line.

use super::planner::planner;
use super::play::{NewPlayer, Played, play};
use super::{coach, sliding, stack, thinker};
use crate::engine::words::Dictionary;
use crate::engine::{Kind, RecordError, Start};

pub struct Bot {
    pub kind: Kind,
    pub name: &'static str,
    new_player: NewPlayer,
}

pub const BOTS: &[Bot] = &[
    Bot { kind: Kind::Word, name: "greedy", new_player: |_| Box::new(sliding::greedy) },
    Bot { kind: Kind::Word, name: "fixed", new_player: |_| Box::new(sliding::fixed) },
    Bot { kind: Kind::Word, name: "thinker", new_player: |_| Box::new(thinker::thinker) },
    Bot { kind: Kind::Word, name: "planner", new_player: |game| planner(game.word().expect("a Word game"), 0) },
    Bot { kind: Kind::Merge, name: "greedy", new_player: |_| Box::new(sliding::greedy) },
    Bot { kind: Kind::Merge, name: "fixed", new_player: |_| Box::new(sliding::fixed) },
    Bot { kind: Kind::Merge, name: "coach", new_player: |_| coach::player(coach::BUDGET) },
    Bot { kind: Kind::Stack, name: "solver", new_player: stack::solver },
    Bot { kind: Kind::Stack, name: "greedy", new_player: |_| Box::new(stack::greedy) },
];

impl Bot {
    pub fn playing(kind: Kind) -> impl Iterator<Item = &'static Self> {
        BOTS.iter().filter(move |bot| bot.kind == kind)
    }

    pub fn named(kind: Kind, name: &str) -> Option<&'static Self> {
        Self::playing(kind).find(|bot| bot.name.eq_ignore_ascii_case(name.trim()))
    }

    pub fn play(&self, start: Start, dictionary: Option<&Dictionary>) -> Result<Played, RecordError> {
        play(start, dictionary, self.new_player)
    }
}
