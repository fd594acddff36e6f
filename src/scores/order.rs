//! The order of every board, as one number that the databases sort by.

use serde::Serialize;

use super::database::Figures;
use crate::engine::Mode;

/// One guess outweighs any number of moves.
pub const GUESS_WEIGHT: i64 = 1 << 32;
/// A lost Daily sorts as if it had taken this many guesses.
pub const LOST_GUESSES: u32 = 7;

/// A database counts the rows of each band, so that a rank costs a sum over the better bands and a count within one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Place {
    /// Lower is better, and equal keys share a rank.
    pub sort_key: i64,
    /// The lowest key of the band. It is stored, so a width cannot change without a migration.
    pub band: i64,
}

impl Place {
    /// The widths give a crowded board a few thousand bands.
    pub fn of(mode: Mode, figures: &Figures) -> Self {
        let (sort_key, band_width) = match mode {
            Mode::WordDaily => {
                let guesses = figures.guesses.filter(|_| figures.won).unwrap_or(LOST_GUESSES);
                (i64::from(guesses) * GUESS_WEIGHT + i64::from(figures.moves), 1)
            }
            Mode::MergeSpeed => (figures.duration_ms.map_or(0, i64::from), 512),
            Mode::MergeClassic => (-figures.score, 64),
            Mode::MergeBig => (-figures.score, 256),
            _ => (-figures.score, 2),
        };
        Self { sort_key, band: sort_key - sort_key.rem_euclid(band_width) }
    }
}
