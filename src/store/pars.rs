//! Par's figure for each game that has been searched: moves or, in Stack, a score.

use leptos::prelude::*;

use super::storage::Storage;
use crate::engine::Start;
use crate::formats::Key;

/// For each Daily under each of its rules.
const PARS_KEPT: usize = 100;

#[derive(Clone, Copy)]
pub struct Pars {
    storage: Storage,
    /// During this visit. A screen that only shows a game stores nothing.
    found: RwSignal<Vec<(Start, u32)>>,
}

impl Pars {
    pub fn new(storage: Storage) -> Self {
        Self { storage, found: RwSignal::new(Vec::new()) }
    }

    /// `None` until `find_pars` has found it.
    pub fn get(self, start: Start) -> Option<u32> {
        let found = self.found.read().iter().find(|(game, _)| *game == start).map(|&(_, par)| par);
        found.or_else(|| self.kept(start).into_iter().find(|&(seed, _)| seed == start.seed).map(|(_, par)| par))
    }

    pub(super) fn add(self, start: Start, par: u32) {
        self.found.write().push((start, par));
    }

    /// Stores a Daily's par, since searching a month of them again would take a phone seconds.
    pub fn keep(self, start: Start) {
        let mut kept = self.kept(start);
        if let Some(par) = self.get(start).filter(|_| kept.iter().all(|&(seed, _)| seed != start.seed)) {
            kept.insert(0, (start.seed, par));
            kept.truncate(PARS_KEPT);
            self.storage.write(&Key::pars(start.mode, start.rules), &kept);
        }
    }

    /// Seeds with their pars, the latest first.
    fn kept(self, Start { mode, rules, .. }: Start) -> Vec<(u64, u32)> {
        self.storage.read(&Key::pars(mode, rules)).unwrap_or_default()
    }
}
