//! Games that the bots played, to fill an empty log. They are stored apart from the history, so they are never part of
//! a streak, a best, a post or an export.

use super::storage::{Storage, Table};
use crate::engine::words::Dictionary;
use crate::engine::{Day, Record};
use crate::formats::{GameId, GameResult, Origin, Prefix, Samples, SavedGame};
use crate::jobs::SAMPLES_VERSION;

/// A sample's clock runs at an unhurried player's pace.
const MS_A_MOVE: u64 = 650;

#[derive(Clone, Copy)]
pub struct SampleGames {
    table: Table<&'static str, Samples>,
}

impl SampleGames {
    pub(super) fn new(storage: Storage) -> Self {
        Self { table: Table::claim(storage, Prefix::Samples) }
    }

    pub fn rows(self) -> Vec<GameResult> {
        let current = self.stored().filter(|samples| samples.version == SAMPLES_VERSION);
        current.map(|samples| samples.rows).unwrap_or_default()
    }

    /// Whether the player has samples that another release made.
    pub fn are_stale(self) -> bool {
        self.stored().is_some_and(|samples| samples.version != SAMPLES_VERSION)
    }

    pub fn keep(self, records: Vec<Record>, dictionary: Option<&Dictionary>, today: Day) {
        let summarise = |(id, record): (u64, &Record)| {
            let game = record.replay(dictionary).ok()?;
            let mut saved = SavedGame::new(GameId(id), record.clone(), Origin::Sample, today);
            saved.elapsed_ms = u64::from(game.moves()) * MS_A_MOVE;
            Some(GameResult::of(&saved, &game))
        };
        let rows = (0..).zip(&records).filter_map(summarise).collect();
        self.table.put("", &Samples { version: SAMPLES_VERSION, rows, records });
    }

    pub fn remove(self) {
        self.table.remove("");
    }

    pub(super) fn record(self, id: GameId) -> Option<Record> {
        self.stored()?.records.into_iter().nth(id.0 as usize)
    }

    fn stored(self) -> Option<Samples> {
        self.table.get("")
    }
}
