//! Games that the bots played, to fill an empty log. They are stored apart from the history, so they are never part of
//! a streak, a best, a post or an export.

use super::{calendar, settings, vault, words};
use crate::engine::Record;
use crate::formats::{GameId, Origin, Samples, SavedGame, Summary};
use crate::jobs::SAMPLES_VERSION;

const SAMPLES: &str = "samples";
/// A sample's clock runs at an unhurried player's pace.
const MS_A_MOVE: u64 = 650;

fn stored() -> Option<Samples> {
    vault::read(SAMPLES)
}

pub fn rows() -> Vec<Summary> {
    stored().filter(|samples| samples.version == SAMPLES_VERSION).map(|samples| samples.rows).unwrap_or_default()
}

/// Whether the player has samples that another release made.
pub fn are_stale() -> bool {
    stored().is_some_and(|samples| samples.version != SAMPLES_VERSION)
}

pub(super) fn record(id: GameId) -> Option<Record> {
    stored()?.records.into_iter().nth(id.0 as usize)
}

pub fn keep(records: Vec<Record>) {
    let summarise = |(index, record): (usize, &Record)| {
        let game = record.replay(words::dictionary().as_ref()).ok()?;
        let mut saved = SavedGame::new(GameId(index as u64), record.clone(), Origin::Sample, calendar::today());
        saved.elapsed_ms = u64::from(game.moves()) * MS_A_MOVE;
        Some(Summary::of(&saved, &game))
    };
    let rows = records.iter().enumerate().filter_map(summarise).collect();
    vault::write(SAMPLES, &Samples { version: SAMPLES_VERSION, rows, records });
}

pub fn remove_for_good() {
    vault::remove(SAMPLES);
    settings::remember(&|habits| habits.samples_removed = true);
}
