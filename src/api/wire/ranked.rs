//! Which games earn a place on a board. The app asks before it posts, and the server asks again.

use crate::engine::merge::Merge;
use crate::engine::{Actions, AnyGame, Kind, Mode, Ranking, Record, Status};

/// The fastest believable pace of a Speed run.
pub const MIN_MS_PER_MOVE: u64 = 25;

/// The most actions that a server takes by default. A longer game goes on, unranked.
pub const fn action_limit(kind: Kind) -> usize {
    match kind {
        Kind::Word | Kind::Stack => 5_000,
        Kind::Merge => 250_000,
    }
}

/// Why a legal game has no place on a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unranked {
    NoBoard,
    TooLong,
    Hinted,
    Unfinished,
    NotCleared,
    Untimed,
    TooFast,
    NoWord,
}

impl Unranked {
    pub fn reason(self) -> &'static str {
        match self {
            Self::NoBoard => "This mode has no leaderboard.",
            Self::TooLong => "This game is too long to be ranked.",
            Self::Hinted => "A game with a hint is not ranked.",
            Self::Unfinished => "Only a finished game is ranked.",
            Self::NotCleared => "A Speed run is ranked only if it reaches its target.",
            Self::Untimed => "A Speed run needs its time.",
            Self::TooFast => "This Speed run is faster than a person can play.",
            Self::NoWord => "A game with no word is not posted.",
        }
    }
}

/// Whether `game`, the replay of `record`, is worth posting to a server with the default limits if it ends here.
/// Where the game came from (a link, the archive, a sample) is for the caller to know.
pub fn check_ranked(record: &Record, game: &AnyGame, duration_ms: Option<u64>) -> Result<(), Unranked> {
    check_record(record, action_limit(record.mode.kind()))?;
    check_ending(record.mode, game, duration_ms)?;
    // The server takes one. A Daily's is posted, so that a group sees that its member has played.
    if !record.mode.is_daily() && game.stack().is_some_and(|stack| stack.words().is_empty()) {
        Err(Unranked::NoWord)
    } else {
        Ok(())
    }
}

/// What can be told without a replay.
pub(in crate::api) fn check_record(record: &Record, action_limit: usize) -> Result<(), Unranked> {
    if !record.mode.is_ranked() {
        Err(Unranked::NoBoard)
    } else if record.log.len() > action_limit && Actions::new(&record.log).nth(action_limit).is_some() {
        Err(Unranked::TooLong)
    } else {
        Ok(())
    }
}

pub(in crate::api) fn check_ending(mode: Mode, game: &AnyGame, duration_ms: Option<u64>) -> Result<(), Unranked> {
    let reached_target = game.merge().is_some_and(Merge::reached_target);
    match (mode.ranking(), duration_ms) {
        _ if game.hinted() => Err(Unranked::Hinted),
        _ if game.status() == Status::Playing && !reached_target => Err(Unranked::Unfinished),
        (Ranking::Time, _) if !reached_target => Err(Unranked::NotCleared),
        (Ranking::Time, None) => Err(Unranked::Untimed),
        (Ranking::Time, Some(ms)) if ms < u64::from(game.moves()) * MIN_MS_PER_MOVE => Err(Unranked::TooFast),
        (Ranking::Guesses | Ranking::Moves | Ranking::Score | Ranking::Time, _) => Ok(()),
    }
}
