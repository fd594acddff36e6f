//! Finished games: a row for each, each mode's best, and the records of the bests and the latest games.

use super::{dailies, samples, vault};
use crate::engine::{Mode, Record};
use crate::formats::{GameId, Origin, Summary};

const RECORDS_KEPT: usize = 100;

/// Oldest first.
pub fn rows() -> Vec<Summary> {
    vault::numbers("row:").into_iter().filter_map(|id| row(GameId(id))).collect()
}

pub(super) fn row(id: GameId) -> Option<Summary> {
    vault::read(&format!("row:{id}"))
}

pub fn best(mode: Mode) -> Option<Summary> {
    vault::read(&format!("best:{mode}"))
}

/// Adds a game's row, or brings it up to date.
pub(super) fn add(summary: &Summary) {
    vault::write(&format!("row:{}", summary.id), summary);
    let Some(feat) = summary.feat().filter(|_| summary.is_fair()) else { return };
    if best(summary.mode).and_then(|best| best.feat()).is_none_or(|best| feat.beats(best)) {
        vault::write(&format!("best:{}", summary.mode), summary);
    }
}

pub(super) fn kept_record(id: GameId) -> Option<Record> {
    vault::read(&format!("record:{id}"))
}

pub(super) fn keep_record(id: GameId, record: &Record) {
    vault::write(&format!("record:{id}"), record);
}

pub(super) fn kept_ids() -> Vec<GameId> {
    vault::numbers("record:").into_iter().map(GameId).collect()
}

pub(super) fn forget_old_records() {
    let bests: Vec<GameId> = Mode::all().filter_map(best).map(|best| best.id).collect();
    for id in kept_ids().iter().rev().skip(RECORDS_KEPT).filter(|id| !bests.contains(id)) {
        vault::remove(&format!("record:{id}"));
    }
}

/// A row's record, if it is still kept.
pub fn record(summary: &Summary) -> Option<Record> {
    match summary.origin {
        Origin::Sample => samples::record(summary.id),
        _ => kept_record(summary.id)
            .or_else(|| dailies::attempt(summary.day).filter(|game| game.id == summary.id).map(|game| game.record)),
    }
}

pub fn clear() {
    ["row:", "record:", "best:"].into_iter().for_each(vault::remove_all);
}
