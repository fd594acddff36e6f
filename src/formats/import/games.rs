//! Which saved games go on.

use super::choices::Choices;
use super::report::{Conflict, ImportReport};
use crate::engine::{Day, RecordError};
use crate::formats::{Backup, GameResult, Results, SavedGame, is_open};

/// Their games that are taken, and ours that are removed. `results` are both sides' together.
pub fn combine_games(
    ours: &Backup,
    theirs: &Backup,
    results: &Results,
    choices: &Choices,
    today: Day,
    report: &mut ImportReport,
) -> (Vec<SavedGame>, Vec<SavedGame>) {
    let has_ended_there =
        |game: &&SavedGame| later_ending(game, ours, theirs).is_some_and(|end| covers(theirs, end, game));
    let (removed, kept): (Vec<_>, Vec<_>) = ours.games.iter().partition(has_ended_there);
    report.ended_games = removed.len() as u32;

    // A game that was finished here stays so, whatever was played elsewhere, and a closed Daily is only a result.
    let has_ended_here = |game: &SavedGame| match game.record.puzzle().filter(|_| game.is_daily_attempt()) {
        Some(day) => {
            !is_open(day, today, false)
                || results.attempt(game.record.mode, game.record.lang, day).is_some_and(GameResult::is_finished)
        }
        None => later_ending(game, theirs, ours).is_some_and(|end| end.is_finished() || covers(ours, end, game)),
    };
    let mut taken: Vec<SavedGame> = Vec::new();
    for game in theirs.games.iter().filter(|game| !has_ended_here(game)) {
        let own = kept.iter().copied().find(|own| own.slot() == game.slot());
        let is_taken = match own.map_or(Winner::Theirs, |own| winner(own, game)) {
            _ if taken.iter().any(|other| other.slot() == game.slot()) => false,
            Winner::Ours => false,
            Winner::Theirs => {
                // A Daily that is new here is counted by its result.
                let is_counted = game.is_daily_attempt() && ours.results.find(game.id).is_none();
                report.games_in_progress += u32::from(game.is_in_progress() && !is_counted);
                true
            }
            Winner::Undecided => {
                report.conflicts.extend(own.map(|own| Conflict { ours: own.clone(), theirs: game.clone() }));
                choices.take_games.contains(&game.id)
            }
        };
        taken.extend(is_taken.then(|| game.clone()));
    }
    (taken, removed.into_iter().cloned().collect())
}

/// The result with which `other` has moved on from a game that `holder` still has in progress.
fn later_ending<'a>(game: &SavedGame, holder: &Backup, other: &'a Backup) -> Option<&'a GameResult> {
    // A result that both have is of a target reached or a loss undone, after which the game goes on.
    let is_later = |end: &&GameResult| holder.results.find(game.id).is_none_or(|held| end.stands_over(held));
    let goes_on = || other.games.iter().any(|own| own.id == game.id && own.is_in_progress());
    let may_end = game.is_in_progress() && !game.is_daily_attempt();
    other.results.find(game.id).filter(is_later).filter(|_| may_end && !goes_on())
}

/// Whether that side's ending came of playing `game` as far or further.
fn covers(side: &Backup, end: &GameResult, game: &SavedGame) -> bool {
    match side.records.iter().find(|(id, _)| *id == game.id) {
        Some((_, record)) => record.log.starts_with(&game.record.log),
        None => end.moves >= game.moves(),
    }
}

#[derive(PartialEq)]
enum Winner {
    Ours,
    /// Theirs is ours played further, or ours is no loss.
    Theirs,
    /// Both are in progress.
    Undecided,
}

fn winner(ours: &SavedGame, theirs: &SavedGame) -> Winner {
    let continues =
        |one: &SavedGame, other: &SavedGame| one.id == other.id && one.record.log.starts_with(&other.record.log);
    let winner = match (ours.is_in_progress(), theirs.is_in_progress()) {
        _ if continues(ours, theirs) => Winner::Ours,
        _ if continues(theirs, ours) => Winner::Theirs,
        (_, false) => Winner::Ours,
        (false, true) if ours.id == theirs.id => Winner::Ours,
        // A finished game lives on as its result, and one not begun is no loss.
        (false, true) => Winner::Theirs,
        (true, true) => Winner::Undecided,
    };
    // Stack cannot be checked here, because its dictionary may not be loaded.
    let replays = || matches!(theirs.record.replay(None), Ok(_) | Err(RecordError::NoDictionary));
    if winner == Winner::Ours || replays() { winner } else { Winner::Ours }
}
