//! Finished games: a row for each, each mode's best, and the records of the bests and the latest games.

use super::dailies::Dailies;
use super::samples::SampleGames;
use super::storage::{Rows, Saves, Storage};
use crate::engine::{Mode, Record, Status};
use crate::formats::{GameId, GameResult, Group, Key, Origin, SavedGame, tops};
use crate::platform::{clock, random};

const RECORDS_KEPT: usize = 100;

#[derive(Clone, Copy)]
pub struct History {
    pub(super) rows: Rows,
    storage: Storage,
    saves: Saves,
    dailies: Dailies,
    samples: SampleGames,
}

impl History {
    pub fn new(storage: Storage, saves: Saves, dailies: Dailies, samples: SampleGames) -> Self {
        let history = Self { rows: Rows::new(storage), storage, saves, dailies, samples };
        storage.when_full(move |wanting| {
            history.rows.pack_old();
            // A Daily matters more than a replay.
            if wanting == Group::Daily {
                history.forget_records_beyond(0);
            }
        });
        history
    }

    /// Oldest first.
    pub fn rows(self) -> Vec<GameResult> {
        self.rows.all()
    }

    /// Results under different rules are never compared, so each version has its own.
    pub fn best(self, mode: Mode, rules: u32) -> Option<GameResult> {
        self.storage.read(&Key::best(mode, rules))
    }

    /// Every mode's, under each of its rules.
    pub fn bests(self) -> Vec<GameResult> {
        modes_and_rules().filter_map(|(mode, rules)| self.best(mode, rules)).collect()
    }

    /// Whether this very ending is its mode's best.
    pub fn is_best(self, ending: &GameResult) -> bool {
        ending.is_fair()
            && self
                .best(ending.mode, ending.rules)
                .is_some_and(|best| (best.id, best.performance()) == (ending.id, ending.performance()))
    }

    /// A row's record, if it is still kept.
    pub fn record(self, row: &GameResult) -> Option<Record> {
        let attempt = || self.dailies.attempt(row.mode, row.day).filter(|game| game.id == row.id && game.has_log());
        match row.origin {
            Origin::Sample => self.samples.record(row.id),
            Origin::Own | Origin::Link => self.kept_record(row.id).or_else(|| Some(attempt()?.record)),
        }
    }

    /// Removes every finished game, except the Dailies' attempts.
    pub fn clear(self) {
        self.rows.clear();
        self.storage.remove_group(Group::Record);
        self.storage.remove_group(Group::Best);
        let saved = [Group::Game, Group::Link].into_iter().flat_map(|group| self.saves.all(group));
        saved.filter(SavedGame::is_finished).for_each(|game| self.saves.remove(&game));
    }

    /// Adds a game's ending. A game can end more than once, by way of an Undo or its target, and its row is never
    /// lowered: a lesser ending gets a row of its own.
    pub(super) fn add(self, mut row: GameResult, game: &SavedGame) {
        match self.rows.get(row.id) {
            Some(earlier) if earlier.is_better_than(&row) && row.status == Status::Playing && !row.hinted => return,
            Some(earlier) if earlier.is_better_than(&row) => row.id = GameId::new(clock::unix_ms(), random::next_u64()),
            _ => {}
        }
        self.rows.pack_most(vec![row.clone()]).iter().for_each(|row| self.rows.put(row));
        self.offer_as_best(&row);
        // A Daily's attempt is its own record.
        if !game.is_daily_attempt() {
            self.storage.write(&Group::Record.key(row.id), &game.record);
            self.forget_old_records();
        }
    }

    /// Works each mode's best out from the rows again.
    pub(super) fn find_bests(self) {
        let rows = self.rows();
        for (mode, rules) in modes_and_rules() {
            match &tops::best(&rows, mode, rules) {
                Some(best) => _ = self.storage.write(&Key::best(mode, rules), best),
                None => self.storage.remove(&Key::best(mode, rules)),
            }
        }
    }

    pub(super) fn kept_records(self) -> Vec<(GameId, Record)> {
        self.record_ids().filter_map(|id| Some((id, self.kept_record(id)?))).collect()
    }

    pub(super) fn forget_old_records(self) {
        self.forget_records_beyond(RECORDS_KEPT);
    }

    fn offer_as_best(self, row: &GameResult) {
        let Some(result) = row.performance().filter(|_| row.is_fair()) else { return };
        let gives_way =
            |best: GameResult| best.id == row.id || best.performance().is_none_or(|best| result.beats(best));
        if self.best(row.mode, row.rules).is_none_or(gives_way) {
            self.storage.write(&Key::best(row.mode, row.rules), row);
        }
    }

    /// The bests keep theirs.
    fn forget_records_beyond(self, latest: usize) {
        let bests: Vec<GameId> = self.bests().iter().map(|best| best.id).collect();
        for id in self.record_ids().rev().skip(latest).filter(|id| !bests.contains(id)) {
            self.storage.remove(&Group::Record.key(id));
        }
    }

    fn kept_record(self, id: GameId) -> Option<Record> {
        self.storage.read(&Group::Record.key(id))
    }

    fn record_ids(self) -> impl DoubleEndedIterator<Item = GameId> {
        self.storage.numbers(&Group::Record.into()).into_iter().map(GameId)
    }
}

fn modes_and_rules() -> impl Iterator<Item = (Mode, u32)> {
    Mode::all().flat_map(|mode| mode.rules().map(move |rules| (mode, rules)))
}
