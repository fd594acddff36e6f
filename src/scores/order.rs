//! The order of every board, as one number that the databases sort by.

use serde::Serialize;

use super::database::Figures;
use crate::engine::{Mode, Ranking};

/// One guess outweighs any number of moves.
pub const GUESS_WEIGHT: i64 = 1 << 32;
/// A lost Daily sorts as if it had taken this many guesses.
pub const LOST_GUESSES: u32 = 7;

/// A database counts the rows of each band, so that a rank costs a sum over the better bands and a count within one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Place {
    /// Lower is better, and equal keys share a rank.
    pub sort_key: i64,
    /// The lowest key of the band.
    pub band: i64,
}

impl Place {
    pub fn of(mode: Mode, figures: &Figures) -> Self {
        let sort_key = match mode.ranking() {
            Ranking::Guesses => {
                let guesses = figures.guesses.filter(|_| figures.won).unwrap_or(LOST_GUESSES);
                i64::from(guesses) * GUESS_WEIGHT + i64::from(figures.moves)
            }
            Ranking::Moves => i64::from(!figures.won) * GUESS_WEIGHT + i64::from(figures.moves),
            Ranking::Score => -figures.score,
            Ranking::Time => figures.duration_ms.map_or(0, i64::from),
        };
        let band_width = mode.spec().board.as_ref().map_or(1, |board| board.band_width);
        Self { sort_key, band: sort_key - sort_key.rem_euclid(band_width) }
    }
}
