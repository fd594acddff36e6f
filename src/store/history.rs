//! Finished games: a row for each, each mode's best, and the records of the bests and the latest games.

use super::dailies::Dailies;
use super::samples::SampleGames;
use super::storage::Storage;
use crate::engine::{Mode, Record};
use crate::formats::{GameId, GameResult, Group, Origin, Summary};

const RECORDS_KEPT: usize = 100;

#[derive(Clone, Copy)]
pub struct History {
    storage: Storage,
    dailies: Dailies,
    samples: SampleGames,
}

impl History {
    pub fn new(storage: Storage, dailies: Dailies, samples: SampleGames) -> Self {
        Self { storage, dailies, samples }
    }

    /// Oldest first.
    pub fn rows(self) -> Vec<Summary> {
        self.ids(Group::Row).filter_map(|id| self.row(id)).collect()
    }

    pub fn row(self, id: GameId) -> Option<Summary> {
        self.storage.read(&Group::Row.key(id))
    }

    pub fn best(self, mode: Mode) -> Option<Summary> {
        self.storage.read(&Group::Best.key(mode))
    }

    pub fn best_result(self, mode: Mode) -> Option<GameResult> {
        self.best(mode)?.result()
    }

    /// A row's record, if it is still kept.
    pub fn record(self, row: &Summary) -> Option<Record> {
        let attempt = || self.dailies.attempt(row.mode, row.day).filter(|game| game.id == row.id);
        match row.origin {
            Origin::Sample => self.samples.record(row.id),
            Origin::Own | Origin::Link => self.kept_record(row.id).or_else(|| Some(attempt()?.record)),
        }
    }

    pub fn clear(self) {
        for group in [Group::Row, Group::Record, Group::Best] {
            self.storage.remove_group(group);
        }
    }

    /// Adds a game's row, or brings it up to date.
    pub(super) fn add(self, row: &Summary) {
        self.storage.write(&Group::Row.key(row.id), row);
        let Some(result) = row.result().filter(|_| row.is_fair()) else { return };
        if self.best_result(row.mode).is_none_or(|best| result.beats(best)) {
            self.storage.write(&Group::Best.key(row.mode), row);
        }
    }

    pub(super) fn kept_records(self) -> Vec<(GameId, Record)> {
        self.ids(Group::Record).filter_map(|id| Some((id, self.kept_record(id)?))).collect()
    }

    pub(super) fn keep_record(self, id: GameId, record: &Record) {
        self.storage.write(&Group::Record.key(id), record);
    }

    pub(super) fn forget_old_records(self) {
        let bests: Vec<GameId> = Mode::all().filter_map(|mode| self.best(mode)).map(|best| best.id).collect();
        for id in self.ids(Group::Record).rev().skip(RECORDS_KEPT).filter(|id| !bests.contains(id)) {
            self.storage.remove(&Group::Record.key(id));
        }
    }

    fn kept_record(self, id: GameId) -> Option<Record> {
        self.storage.read(&Group::Record.key(id))
    }

    fn ids(self, group: Group) -> impl DoubleEndedIterator<Item = GameId> {
        self.storage.numbers(&group.into()).into_iter().map(GameId)
    }
}
