//! Par's figure for each game that has been searched: moves or, in Stack, a score.

use super::signals::*;
use super::storage::{Storage, Table};
use crate::engine::Start;
use crate::formats::{Edition, Prefix};

/// For each Daily under each of its rules.
const PARS_KEPT: usize = 100;

#[derive(Clone, Copy)]
pub struct Pars {
    /// Seeds with their pars, the latest first, by the Daily and its rules.
    kept: Table<String, Vec<(u64, u32)>>,
    /// During this visit. A screen that only shows a game stores nothing.
    found: RwSignal<Vec<(Start, u32)>>,
}

impl Pars {
    pub(super) fn new(storage: Storage) -> Self {
        Self { kept: Table::claim(storage, Prefix::Par), found: RwSignal::new(Vec::new()) }
    }

    /// `None` until a search has found it.
    pub fn get(self, start: Start) -> Option<u32> {
        let found = self.found.read().iter().find(|(game, _)| *game == start).map(|&(_, par)| par);
        found.or_else(|| self.kept(start).into_iter().find(|&(seed, _)| seed == start.seed).map(|(_, par)| par))
    }

    pub fn add(self, start: Start, par: u32) {
        self.found.write().push((start, par));
    }

    /// Stores a Daily's par, since searching a month of them again would take a phone seconds.
    pub fn keep(self, start: Start) {
        let mut kept = self.kept(start);
        if let Some(par) = self.get(start).filter(|_| kept.iter().all(|&(seed, _)| seed != start.seed)) {
            kept.insert(0, (start.seed, par));
            kept.truncate(PARS_KEPT);
            self.kept.put(name(start), &kept);
        }
    }

    fn kept(self, start: Start) -> Vec<(u64, u32)> {
        self.kept.get(name(start)).unwrap_or_default()
    }
}

fn name(Start { mode, rules, .. }: Start) -> String {
    format!("{mode}{}", Edition(rules))
}
