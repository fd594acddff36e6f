//! Programs that play or judge a game.

pub mod coach;
mod par;
mod review;
mod samples;
mod sliding;
mod stack;
#[cfg(any(test, feature = "worker"))]
mod work;

pub use par::{Par, par};
pub use review::review;
pub use samples::samples;
#[cfg(any(test, feature = "worker"))]
pub use work::work;

use crate::engine::words::Dictionary;
use crate::engine::{Action, AnyGame, Events, Kind, Mode, Record, Refusal, Status};

/// A bot stops here, because a good player need never lose on the big board. It is the longest log that is ranked.
const MOST_ACTIONS: usize = 250_000;

/// Chooses the actions of one game. `None` leaves the game as it stands.
pub type Player = Box<dyn FnMut(&AnyGame) -> Option<Action>>;

pub struct Bot {
    pub kind: Kind,
    pub name: &'static str,
    /// Makes the player for a game, given its start.
    sit: fn(&AnyGame) -> Player,
}

pub const BOTS: &[Bot] = &[
    Bot { kind: Kind::Word, name: "greedy", sit: |_| Box::new(sliding::greedy) },
    Bot { kind: Kind::Word, name: "fixed", sit: |_| Box::new(sliding::fixed) },
    Bot { kind: Kind::Merge, name: "greedy", sit: |_| Box::new(sliding::greedy) },
    Bot { kind: Kind::Merge, name: "fixed", sit: |_| Box::new(sliding::fixed) },
    Bot { kind: Kind::Merge, name: "coach", sit: |_| coach::player(coach::BUDGET) },
    Bot { kind: Kind::Stack, name: "solver", sit: stack::solver },
    Bot { kind: Kind::Stack, name: "greedy", sit: |_| Box::new(stack::greedy) },
];

/// A game that a bot played, and where it ended.
pub struct Played {
    pub record: Record,
    pub game: AnyGame,
}

impl Bot {
    pub fn playing(kind: Kind) -> impl Iterator<Item = &'static Self> {
        BOTS.iter().filter(move |bot| bot.kind == kind)
    }

    pub fn named(kind: Kind, name: &str) -> Option<&'static Self> {
        Self::playing(kind).find(|bot| bot.name.eq_ignore_ascii_case(name.trim()))
    }

    pub fn play(&self, mode: Mode, seed: u64, dictionary: Option<&Dictionary>) -> Result<Played, Refusal> {
        play(mode, seed, dictionary, self.sit)
    }
}

/// Plays a game through the ordinary rules, so a bot can do nothing that a person could not.
pub fn play(
    mode: Mode,
    seed: u64,
    dictionary: Option<&Dictionary>,
    sit: impl FnOnce(&AnyGame) -> Player,
) -> Result<Played, Refusal> {
    let mut record = Record::new(mode, seed);
    let mut game = record.start(dictionary)?;
    let mut player = sit(&game);
    for position in 1..=MOST_ACTIONS {
        let Some(action) = (game.status() == Status::Playing).then(|| player(&game)).flatten() else { break };
        game.apply(&action, &mut Events::discarded()).map_err(|reason| Refusal::IllegalAction { position, reason })?;
        record.log += &action.to_string();
    }
    Ok(Played { record, game })
}
