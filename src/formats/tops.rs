//! The best of a history's rows.

use super::{GameResult, Origin, Performance};
use crate::engine::{Kind, Mode};

/// A fair game, or a sample, which is tagged as one.
fn is_listed(row: &GameResult) -> bool {
    row.is_fair() || row.origin == Origin::Sample
}

/// The player's rows of one game or, while they have none, the samples'.
pub fn own_or_samples(rows: &[GameResult], kind: Kind) -> Vec<&GameResult> {
    let (samples, own): (Vec<_>, Vec<_>) =
        rows.iter().filter(|row| row.mode.kind() == kind).partition(|row| row.origin == Origin::Sample);
    if own.is_empty() { samples } else { own }
}

/// Best first, and the earlier of two that tie. The rows must be of modes with one kind of ranking.
pub fn results<'a>(rows: impl Iterator<Item = &'a GameResult>, most: usize) -> Vec<GameResult> {
    let mut top: Vec<(Performance, &GameResult)> = Vec::new();
    for (result, row) in rows.filter(|row| is_listed(row)).filter_map(|row| Some((row.performance()?, row))) {
        top.insert(top.partition_point(|(other, _)| !result.beats(*other)), (result, row));
        top.truncate(most);
    }
    top.into_iter().map(|(_, row)| row.clone()).collect()
}

/// The player's best in one mode, under one version of its rules.
pub fn best(rows: &[GameResult], mode: Mode, rules: u32) -> Option<GameResult> {
    results(rows.iter().filter(|row| (row.mode, row.rules) == (mode, rules) && row.is_fair()), 1).pop()
}

/// The rows with Stack's rarest words, each word once.
pub fn rarest_words<'a>(rows: impl Iterator<Item = &'a GameResult>, most: usize) -> Vec<GameResult> {
    let mut top: Vec<&GameResult> = Vec::new();
    for row in rows.filter(|row| row.rarity > 0 && is_listed(row)) {
        if top.iter().all(|other| other.word != row.word) {
            top.insert(top.partition_point(|other| other.rarity >= row.rarity), row);
            top.truncate(most);
        }
    }
    top.into_iter().cloned().collect()
}
