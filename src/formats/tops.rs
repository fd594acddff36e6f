//! The best of a history's rows.

use std::cmp::Reverse;

use super::{Origin, Summary};

/// A fair game, or a sample, which is tagged as one.
fn is_listed(row: &Summary) -> bool {
    row.is_fair() || row.origin == Origin::Sample
}

/// Best first, and the earlier of two that tie. The rows must be of modes with one kind of ranking.
pub fn results<'a>(rows: impl Iterator<Item = &'a Summary>, most: usize) -> Vec<Summary> {
    let mut ranked: Vec<_> = rows.filter(|row| is_listed(row)).filter_map(|row| Some((row.result()?, row))).collect();
    ranked.sort_by(|(one, _), (other, _)| one.best_first(*other));
    ranked.into_iter().take(most).map(|(_, row)| row.clone()).collect()
}

/// The rows with Stack's rarest words, each word once.
pub fn rarest_words<'a>(rows: impl Iterator<Item = &'a Summary>, most: usize) -> Vec<Summary> {
    let mut top: Vec<&Summary> = Vec::new();
    for row in rows.filter(|row| row.rarity > 0 && is_listed(row)) {
        if top.iter().all(|other| other.word != row.word) {
            top.insert(top.partition_point(|other| Reverse(other.rarity) <= Reverse(row.rarity)), row);
            top.truncate(most);
        }
    }
    top.into_iter().cloned().collect()
}
