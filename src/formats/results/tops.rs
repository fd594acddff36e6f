//! The best of a list of results.

use crate::engine::Kind;
use crate::formats::{GameResult, Origin, Performance};

/// A fair game, or a sample, which is tagged as one.
fn may_compete(row: &GameResult) -> bool {
    row.is_fair() || row.origin == Origin::Sample
}

/// The player's rows of one game or, while they have none, the samples'.
pub fn own_or_samples(rows: &[GameResult], kind: Kind) -> Vec<&GameResult> {
    let (samples, own): (Vec<_>, Vec<_>) =
        rows.iter().filter(|row| row.mode.kind() == kind).partition(|row| row.origin == Origin::Sample);
    if own.is_empty() { samples } else { own }
}

/// Best first, and the earlier of two that tie. A game that scored nothing has no place. The rows must be of modes with one kind of ranking.
pub fn results<'a>(rows: impl Iterator<Item = &'a GameResult>, most: usize) -> Vec<GameResult> {
    let mut top: Vec<(Performance, &GameResult)> = Vec::new();
    let measured = rows.filter(|row| may_compete(row)).filter_map(|row| Some((row.performance()?, row)));
    for (result, row) in measured.filter(|(performance, _)| !matches!(performance, Performance::Score(..=0))) {
        top.insert(top.partition_point(|(other, _)| !result.beats(*other)), (result, row));
        top.truncate(most);
    }
    top.into_iter().map(|(_, row)| row.clone()).collect()
}

/// The rows with Stack's rarest words, each word once.
pub fn rarest_words<'a>(rows: impl Iterator<Item = &'a GameResult>, most: usize) -> Vec<GameResult> {
    let mut top: Vec<&GameResult> = Vec::new();
    for row in rows.filter(|row| row.rarity > 0 && may_compete(row)) {
        if top.iter().all(|other| other.word != row.word) {
            top.insert(top.partition_point(|other| other.rarity >= row.rarity), row);
            top.truncate(most);
        }
    }
    top.into_iter().cloned().collect()
}
