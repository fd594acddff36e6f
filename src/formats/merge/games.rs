//! Which of two saved games takes the key that both want.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use crate::engine::{Refusal, Status};
use crate::formats::{Backup, GameId, GameResult, SavedGame};

/// One device's data, ready to be looked up.
pub struct Side<'a> {
    pub data: &'a Backup,
    pub rows: BTreeMap<GameId, &'a GameResult>,
}

impl<'a> Side<'a> {
    pub fn of(data: &'a Backup) -> Self {
        let mut rows = BTreeMap::new();
        for row in &data.history {
            let kept: &mut &GameResult = rows.entry(row.id).or_insert(row);
            if row.stands_over(kept) {
                *kept = row;
            }
        }
        Self { data, rows }
    }

    /// Whether this side played `game`, which `holder` still has in progress, as far or further and then moved on.
    pub fn has_ended(&self, game: &SavedGame, holder: &Side) -> bool {
        // A row that both have is of a target reached or a loss undone, after which the game goes on.
        let is_later = |row: &GameResult| holder.rows.get(&game.id).is_none_or(|held| row.stands_over(held));
        let goes_as_far = |row: &GameResult| match self.data.records.iter().find(|(id, _)| *id == game.id) {
            Some((_, record)) => record.log.starts_with(&game.record.log),
            None => row.moves >= game.slides(),
        };
        game.is_in_progress()
            && self.rows.get(&game.id).is_some_and(|row| is_later(row) && goes_as_far(row))
            && !self.data.games.iter().any(|own| own.id == game.id)
    }
}

#[derive(Debug, PartialEq)]
pub enum Winner {
    Ours,
    /// Theirs is ours played further, or ours is no loss.
    Theirs,
    /// Theirs is the attempt at a Daily that stands, and ours was another.
    TheirAttempt,
    /// Both are in progress.
    Undecided,
}

pub fn winner(ours: &SavedGame, theirs: &SavedGame) -> Winner {
    let continues =
        |one: &SavedGame, other: &SavedGame| one.id == other.id && one.record.log.starts_with(&other.record.log);
    let winner = if ours.is_daily_attempt() && (ours.is_finished() || theirs.is_finished()) {
        match attempt_order(theirs) < attempt_order(ours) {
            true if continues(theirs, ours) => Winner::Theirs,
            true => Winner::TheirAttempt,
            false => Winner::Ours,
        }
    } else if continues(ours, theirs) {
        Winner::Ours
    } else if continues(theirs, ours) {
        Winner::Theirs
    } else {
        // A finished game lives on in the history, and one not begun is no loss.
        match (ours.is_in_progress(), theirs.is_in_progress()) {
            (_, false) => Winner::Ours,
            (false, true) => Winner::Theirs,
            (true, true) => Winner::Undecided,
        }
    };
    // Stack cannot be checked here, because its dictionary may not be loaded.
    let replays = || matches!(theirs.record.replay(None), Ok(_) | Err(Refusal::NoDictionary));
    if winner == Winner::Ours || replays() { winner } else { Winner::Ours }
}

/// Lower stands. The first attempt to be finished is the real one, but a stray move elsewhere costs no result. One
/// attempt that was finished in two ways keeps its better ending, and any keeps its log.
fn attempt_order(game: &SavedGame) -> impl Ord {
    let ending = (Reverse(game.score), game.status != Status::Won, game.guesses, game.slides());
    (!game.is_finished(), game.id, ending, !game.has_log(), &game.record.log, game.elapsed_ms)
}
