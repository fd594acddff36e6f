//! The order of every board, as one number that the databases sort by.

use serde::Serialize;

use super::figures::Figures;
use crate::engine::{Mode, Ranking};

/// One guess outweighs any number of moves.
pub const GUESS_WEIGHT: i64 = 1 << 32;
/// A lost Daily sorts as if it had taken this many guesses.
pub const LOST_GUESSES: u32 = 7;

/// A database counts the rows of each band, so that a rank costs a sum over the better bands and a count within one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct SortPosition {
    /// Lower is better, and equal keys share a rank.
    pub sort_key: i64,
    /// The lowest key of the band.
    pub band: i64,
}

impl SortPosition {
    pub fn of(mode: Mode, figures: &Figures) -> Self {
        let guesses = if figures.won { figures.guesses.unwrap_or(0) } else { LOST_GUESSES };
        let sort_key = match mode.ranking() {
            Ranking::Guesses | Ranking::Moves => i64::from(guesses) * GUESS_WEIGHT + i64::from(figures.moves),
            Ranking::Score => -figures.score,
            Ranking::Time => figures.duration_ms.map_or(0, i64::from),
        };
        let band_width = mode.spec().board.as_ref().map_or(1, |board| board.band_width);
        Self { sort_key, band: sort_key - sort_key.rem_euclid(band_width) }
    }
}

/// Only a score can rank a game that was lost.
pub fn has_rank(mode: Mode, figures: &Figures) -> bool {
    figures.won || mode.ranking() == Ranking::Score
}

/// How many of the rarest words one player may hold.
pub fn most_words(rules: u32) -> Option<u32> {
    (rules >= 2).then_some(3)
}
