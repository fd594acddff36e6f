//! The records of finished games, for their replays and their cards. They are all that is given up when storage is full.

use crate::engine::Record;
use crate::formats::{Block, GameId, GameResult, Prefix};
use crate::store::storage::{Storage, Table};

/// Of the games that are not Dailies, beside the bests.
const RECORDS_KEPT: usize = 100;

#[derive(Clone, Copy)]
pub struct Records {
    /// A Daily's is short, and is kept for good. Its result says the rest of its record.
    logs: Table<Block, Vec<(GameId, String)>>,
    others: Table<GameId, Record>,
}

impl Records {
    pub fn new(storage: Storage) -> Self {
        Self { logs: Table::claim(storage, Prefix::Logs), others: Table::claim(storage, Prefix::Record) }
    }

    pub fn get(self, result: &GameResult) -> Option<Record> {
        let logs = result.mode.is_daily().then(|| self.logs.get(Block::of(result.day))).flatten();
        daily_record(result, &logs.unwrap_or_default()).or_else(|| self.others.get(result.id))
    }

    /// Those of the Dailies among a block's results.
    pub fn of_dailies(self, block: Block, results: &[GameResult]) -> Vec<(GameId, Record)> {
        let logs = self.logs.get(block).unwrap_or_default();
        results.iter().filter_map(|result| Some((result.id, daily_record(result, &logs)?))).collect()
    }

    pub fn of_others(self) -> Vec<(GameId, Record)> {
        self.others.names().into_iter().filter_map(|id| Some((id, self.others.get(id)?))).collect()
    }

    /// Removes the `outdated`, and then takes those of `new` that it lacks. Says whether the block's logs are saved.
    pub fn update(self, block: Block, outdated: &[GameId], new: Vec<(GameId, Record)>) -> bool {
        if outdated.is_empty() && new.is_empty() {
            return true;
        }
        let before = self.logs.get(block).unwrap_or_default();
        let mut logs = before.clone();
        logs.retain(|(id, _)| !outdated.contains(id));
        outdated.iter().for_each(|&id| self.others.remove(id));
        for (id, record) in new {
            match record.mode.is_daily() {
                true if logs.iter().all(|(held, _)| *held != id) => logs.push((id, record.log)),
                false if self.others.text(id).is_none() => _ = self.others.put(id, &record),
                _ => {}
            }
        }
        if logs != before {
            self.logs.put(block, &logs);
        }
        self.logs.is_saved(block)
    }

    /// Version 1 kept an archive game's record with the others.
    pub fn forget_other(self, id: GameId) {
        self.others.remove(id);
    }

    pub fn forget_others(self) {
        self.others.names().into_iter().for_each(|id| self.others.remove(id));
    }

    pub fn forget_old(self, bests: impl FnOnce() -> Vec<GameId>) {
        let mut ids = self.others.names();
        ids.truncate(ids.len().saturating_sub(RECORDS_KEPT));
        but_for(ids, bests).into_iter().for_each(|id| self.others.remove(id));
    }

    /// Removes the oldest until so many bytes are free: first the other games', then the Dailies' from `before` a block.
    /// Says whether it removed any.
    pub fn make_room(self, bytes: usize, bests: impl FnOnce() -> Vec<GameId>, before: Option<Block>) -> bool {
        let others = but_for(self.others.names(), bests).into_iter().map(|id| self.others.evict(id));
        let blocks = self.logs.names().into_iter().filter(|&block| before.is_none_or(|before| block < before));
        let mut freed = 0;
        others.chain(blocks.map(|block| self.logs.evict(block))).any(|more| {
            freed += more;
            freed >= bytes
        });
        freed > 0
    }
}

/// Finding the bests reads every result, so it is done only if there are ids to choose from.
fn but_for(mut ids: Vec<GameId>, bests: impl FnOnce() -> Vec<GameId>) -> Vec<GameId> {
    if !ids.is_empty() {
        let bests = bests();
        ids.retain(|id| !bests.contains(id));
    }
    ids
}

fn daily_record(result: &GameResult, logs: &[(GameId, String)]) -> Option<Record> {
    let (_, log) = logs.iter().find(|(id, _)| *id == result.id)?;
    Some(Record::from(result.daily_start()?).with_log(log))
}
