use crate::engine::{Kind, Number};
use crate::formats::{GameResult, Origin, tops};

/// So many columns show the spread of best tiles, unless the games need more.
const FEWEST_COLUMNS: u8 = 8;

/// What a history's Merge games add up to, the Daily aside.
#[derive(Clone, Debug, PartialEq)]
pub struct MergeTotals {
    pub games: usize,
    pub targets_reached: usize,
    /// The fair game with the highest score.
    pub best: Option<GameResult>,
    /// How many games ended on each best tile, lowest first.
    pub by_best_tile: Vec<(Number, u32)>,
}

impl MergeTotals {
    /// Samples are in none of the figures, and fill the chart only until the player has a game. `None` with neither.
    pub fn of(rows: &[GameResult]) -> Option<Self> {
        let mut games = tops::own_or_samples(rows, Kind::Merge);
        // A ladder is dealt its high tiles.
        games.retain(|row| !row.mode.is_daily());
        let own: Vec<_> = games.iter().filter(|row| row.origin != Origin::Sample).collect();
        let powers = || games.iter().map(|row| row.best_tile().power());
        let (lowest, highest) = (powers().min()?, powers().max()?);
        let columns = lowest.min(highest.saturating_sub(FEWEST_COLUMNS) + 1)..=highest;
        let count = |power| (Number::from_power(power), powers().filter(|&own| own == power).count() as u32);
        Some(Self {
            games: own.len(),
            targets_reached: own.iter().filter(|row| row.reached_target()).count(),
            best: games.iter().filter(|row| row.is_fair()).max_by_key(|row| row.score).map(|&row| row.clone()),
            by_best_tile: columns.map(count).collect(),
        })
    }
}
