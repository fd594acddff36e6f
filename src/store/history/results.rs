use std::sync::Arc;

use super::blocks::{Blocks, by_block};
use super::records::Records;
use crate::engine::{Day, Language, Mode, Record};
use crate::formats::{Block, GameId, GameResult, Origin, Prefix, Results, StorageKey};
use crate::store::host::ClockAndRandom;
use crate::store::notices::{Notice, Notices};
use crate::store::samples::SampleGames;
use crate::store::signals::*;
use crate::store::storage::Storage;

/// Long work lets the page answer after about so many results.
const RESULTS_A_TURN: usize = 1_000;

/// A result, with its record if that is at hand.
pub type RecordedResult = (GameResult, Option<Record>);

#[derive(Clone, Copy)]
pub enum Source {
    /// Play or an import, which brings a cleared game back.
    Player,
    /// Another device, or an earlier release.
    Elsewhere,
}

/// What adding results did to those that were here.
#[derive(Clone, Copy, Default)]
pub struct Added {
    pub replaced_attempts: u32,
    pub has_cleared: bool,
    /// Some of it will not outlive the visit.
    pub has_unsaved: bool,
}

#[derive(Clone, Copy)]
pub struct History {
    blocks: Blocks,
    records: Records,
    samples: SampleGames,
    host: ClockAndRandom,
}

impl History {
    pub(in crate::store) fn new(
        storage: Storage,
        samples: SampleGames,
        notices: Notices,
        host: ClockAndRandom,
    ) -> Self {
        let history = Self { blocks: Blocks::new(storage), records: Records::new(storage), samples, host };
        storage.when_full(move |key, bytes| {
            let has_freed = history.make_room(key, bytes);
            if has_freed {
                notices.add(Notice::ReplaysRemoved);
            }
            has_freed
        });
        history
    }

    /// It reads every block, so what opens a game asks `around` instead.
    pub fn all(self) -> Arc<Results> {
        self.blocks.all()
    }

    /// Those of the block that holds this day.
    pub fn around(self, day: Day) -> Arc<Results> {
        self.blocks.get(Block::of(day))
    }

    pub fn attempt(self, mode: Mode, lang: Language, day: Day) -> Option<GameResult> {
        self.around(day).attempt(mode, lang, day).cloned()
    }

    /// The one that speaks for the day, in whichever language.
    pub fn days_attempt(self, mode: Mode, day: Day) -> Option<GameResult> {
        self.around(day).attempts_by_day(mode).into_iter().find(|attempt| attempt.day == day).cloned()
    }

    /// Whether this very ending is its mode's best.
    pub fn is_best(self, ending: &GameResult) -> bool {
        ending.is_fair() && self.all().best(ending.mode, ending.rules).is_some_and(|best| best.ends_like(ending))
    }

    /// A result's record, if it is kept.
    pub fn record(self, result: &GameResult) -> Option<Record> {
        match result.origin {
            Origin::Sample => self.samples.record(result.id),
            Origin::Own | Origin::Link => self.records.get(result),
        }
    }

    /// What the player has just made.
    pub(in crate::store) fn add(self, result: GameResult, record: Option<Record>) {
        let is_daily = result.mode.is_daily();
        self.add_to_block(vec![(result, record)], Source::Player);
        if !is_daily {
            self.forget_old_records();
        }
    }

    /// The results go first and the newest first, since storage may not hold it all.
    pub(in crate::store) async fn add_many(self, entries: Vec<RecordedResult>, source: Source) -> Added {
        let blocks = by_block(entries, |(result, _)| result.day);
        let bare = |entries: &Vec<RecordedResult>| entries.iter().map(|(result, _)| (result.clone(), None)).collect();
        let with_records = |entries: &&Vec<RecordedResult>| entries.iter().any(|(_, record)| record.is_some());
        let (mut total, mut done) = (Added::default(), 0);
        for entries in blocks.iter().rev().map(bare).chain(blocks.iter().rev().filter(with_records).cloned()) {
            done += entries.len();
            let added = self.add_to_block(entries, source);
            total.replaced_attempts += added.replaced_attempts;
            total.has_cleared |= added.has_cleared;
            total.has_unsaved |= added.has_unsaved;
            if done >= RESULTS_A_TURN {
                done = 0;
                self.host.clock().next_turn().await;
            }
        }
        self.forget_old_records();
        total
    }

    /// The entries are all of one block. A record is kept only with the ending that it leads to.
    pub(in crate::store) fn add_to_block(self, entries: Vec<RecordedResult>, source: Source) -> Added {
        let Some(block) = entries.first().map(|(result, _)| Block::of(result.day)) else { return Added::default() };
        let (before, results) = (untrack(|| self.blocks.get(block)), entries.iter().map(|(result, _)| result.clone()));
        let after = match source {
            Source::Player => before.with_own(results),
            Source::Elsewhere => before.with(results),
        };
        if after != *before {
            self.blocks.put(block, &after);
        }
        let stands = |result: &GameResult| after.find(result.id).is_some_and(|now| now.ends_like(result));
        let outdated: Vec<_> = before.iter().filter(|old| !stands(old)).map(|old| old.id).collect();
        let records = entries.into_iter().filter(|(result, _)| stands(result));
        let records = records.filter_map(|(result, record)| Some((result.id, record?))).collect();
        let are_records_saved = untrack(|| self.records.update(block, &outdated, records));
        Added {
            replaced_attempts: before.replaced_in(&after).count() as u32,
            has_cleared: before.listed().any(|old| after.find(old.id).is_some_and(GameResult::is_cleared)),
            has_unsaved: !self.blocks.is_saved(block) || !are_records_saved,
        }
    }

    /// Empties the history and the bests. The Dailies' attempts and tiles stay, with their records.
    pub(in crate::store) fn clear(self) {
        for entries in by_block(self.newly_shared(), |(result, _)| result.day) {
            self.add_to_block(entries, Source::Elsewhere);
        }
        for block in self.blocks.names() {
            let before = self.blocks.get(block);
            let after = before.cleared();
            let removed: Vec<_> = before.iter().map(|old| old.id).filter(|&id| after.find(id).is_none()).collect();
            if after != *before {
                self.blocks.put(block, &after);
            }
            self.records.update(block, &removed, Vec::new());
        }
        self.records.forget_others();
    }

    /// See `Results::newly_shared`.
    pub(in crate::store) fn newly_shared(self) -> Vec<RecordedResult> {
        self.all().newly_shared().into_iter().map(|result| (result, None)).collect()
    }

    /// It changes whenever a result does.
    pub(in crate::store) fn digest(self) -> u64 {
        self.blocks.digest()
    }

    /// All but those of the Dailies.
    pub(in crate::store) fn other_records(self) -> Vec<(GameId, Record)> {
        self.records.of_others()
    }

    pub(in crate::store) fn daily_records(self) -> Vec<(GameId, Record)> {
        self.blocks
            .names()
            .into_iter()
            .flat_map(|block| self.records.of_dailies(block, &self.blocks.get(block)))
            .collect()
    }

    pub(in crate::store) fn forget_other_record(self, id: GameId) {
        self.records.forget_other(id);
    }

    pub(in crate::store) fn has_any(self) -> bool {
        !self.blocks.names().is_empty()
    }

    fn forget_old_records(self) {
        untrack(|| self.records.forget_old(|| self.best_ids()));
    }

    fn best_ids(self) -> Vec<GameId> {
        self.all().bests().iter().map(|best| best.id).collect()
    }

    /// A result, a Daily in progress and the player's key matter more than any replay.
    fn make_room(self, key: &StorageKey, bytes: usize) -> bool {
        let before = match key.prefix {
            Prefix::Results | Prefix::Daily | Prefix::Player => None,
            Prefix::Logs => key.name.parse().ok(),
            _ => return false,
        };
        self.records.make_room(bytes, || self.best_ids(), before)
    }
}
