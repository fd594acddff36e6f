//! The history's rows: the latest each under its own key, and older ones in packs.

use std::collections::HashMap;

use super::values::Storage;
use crate::formats::pack::{MOST_LOOSE_ROWS, Pack, ROWS_A_PACK, ROWS_LEFT_LOOSE};
use crate::formats::{GameId, GameResult, Group};

#[derive(Clone, Copy)]
pub struct Rows {
    storage: Storage,
}

impl Rows {
    pub fn new(storage: Storage) -> Self {
        Self { storage }
    }

    /// Oldest first.
    pub fn all(self) -> Vec<GameResult> {
        let packed = self.ids(Group::Pack).flat_map(|last| self.pack(last));
        let mut rows: HashMap<u64, GameResult> = HashMap::new();
        // A game that went on after its row was packed has two.
        for row in packed.chain(self.ids(Group::Row).filter_map(|id| self.loose(id))) {
            if rows.get(&row.id.0).is_none_or(|other| row.stands_over(other)) {
                rows.insert(row.id.0, row);
            }
        }
        let mut ids: Vec<u64> = rows.keys().copied().collect();
        ids.sort_unstable();
        ids.iter().filter_map(|id| rows.remove(id)).collect()
    }

    pub fn get(self, id: GameId) -> Option<GameResult> {
        let mut packed = self.ids(Group::Pack).filter(|&last| last >= id).flat_map(|last| self.pack(last));
        self.loose(id).or_else(|| packed.find(|row| row.id == id))
    }

    pub fn put(self, row: &GameResult) {
        self.storage.write(&Group::Row.key(row.id), row);
    }

    pub fn remove(self, ids: &[GameId]) {
        ids.iter().for_each(|id| self.storage.remove(&Group::Row.key(id)));
        for last in self.ids(Group::Pack).filter(|last| ids.iter().any(|id| id <= last)) {
            let (removed, kept): (Vec<_>, Vec<_>) = self.pack(last).into_iter().partition(|row| ids.contains(&row.id));
            if !removed.is_empty() {
                self.storage.write(&Group::Pack.key(last), &Pack(kept));
            }
        }
    }

    pub fn clear(self) {
        self.storage.remove_group(Group::Row);
        self.storage.remove_group(Group::Pack);
    }

    /// If these new rows, oldest first, would make too many loose ones, packs the old among both. Gives back the new
    /// ones that are still to be `put`.
    pub fn pack_most(self, mut new: Vec<GameResult>) -> Vec<GameResult> {
        if self.ids(Group::Row).len() + new.len() <= MOST_LOOSE_ROWS {
            return new;
        }
        self.pack_old();
        let latest = new.split_off(new.len().saturating_sub(ROWS_LEFT_LOOSE));
        new.chunks(ROWS_A_PACK).for_each(|rows| self.add_pack(rows.to_vec()));
        latest
    }

    /// Packs all but the latest loose rows.
    pub fn pack_old(self) {
        let ids: Vec<GameId> = self.ids(Group::Row).collect();
        for ids in ids[..ids.len().saturating_sub(ROWS_LEFT_LOOSE)].chunks(ROWS_A_PACK) {
            let rows: Vec<GameResult> = ids.iter().filter_map(|&id| self.loose(id)).collect();
            // They go first, since storage may have no other room for their pack.
            rows.iter().for_each(|row| self.storage.remove(&Group::Row.key(row.id)));
            self.add_pack(rows);
        }
    }

    /// A pack is named after its last row.
    fn add_pack(self, rows: Vec<GameResult>) {
        if let Some(last) = rows.last().map(|row| row.id) {
            self.storage.write(&Group::Pack.key(last), &Pack([self.pack(last), rows].concat()));
        }
    }

    fn loose(self, id: GameId) -> Option<GameResult> {
        self.storage.read(&Group::Row.key(id))
    }

    fn pack(self, last: GameId) -> Vec<GameResult> {
        self.storage.read(&Group::Pack.key(last)).map(|Pack(rows)| rows).unwrap_or_default()
    }

    fn ids(self, group: Group) -> impl ExactSizeIterator<Item = GameId> {
        self.storage.numbers(&group.into()).into_iter().map(GameId)
    }
}
