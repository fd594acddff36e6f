//! The par of each game that has been searched.

use serde::{Deserialize, Serialize};

use super::signals::*;
use super::storage::{Storage, Table};
use crate::engine::Start;
use crate::formats::{Edition, Par, Prefix};

/// For each Daily under each of its rules, in each language.
const PARS_KEPT: usize = 100;

/// A seed, its par's figure, and the guesses of one that has them.
#[derive(Clone, Copy, Serialize, Deserialize)]
struct KeptPar(u64, u32, #[serde(default, skip_serializing_if = "Option::is_none")] Option<u32>);

#[derive(Clone, Copy)]
pub struct Pars {
    /// The latest first, by the Daily and its rules.
    kept: Table<String, Vec<KeptPar>>,
    /// During this visit. A screen that only shows a game stores nothing.
    found: RwSignal<Vec<(Start, Par)>>,
}

impl Pars {
    pub(super) fn new(storage: Storage) -> Self {
        Self { kept: Table::claim(storage, Prefix::Par), found: RwSignal::new(Vec::new()) }
    }

    /// `None` until a search has found it.
    pub fn get(self, start: Start) -> Option<Par> {
        let found = self.found.read().iter().find(|(game, _)| *game == start).map(|&(_, par)| par);
        let kept = || self.kept(start).into_iter().find(|&KeptPar(seed, ..)| seed == start.seed);
        found.or_else(|| kept().map(|KeptPar(_, figure, guesses)| Par::of(start, figure, guesses)))
    }

    pub fn add(self, start: Start, par: Par) {
        self.found.write().push((start, par));
    }

    /// Stores a Daily's par, since searching a month of them again would take a phone seconds.
    pub fn keep(self, start: Start) {
        let mut kept = self.kept(start);
        if let Some(par) = self.get(start).filter(|_| kept.iter().all(|&KeptPar(seed, ..)| seed != start.seed)) {
            kept.insert(0, KeptPar(start.seed, par.figure(), par.guesses()));
            kept.truncate(PARS_KEPT);
            self.kept.put(name(start), &kept);
        }
    }

    fn kept(self, start: Start) -> Vec<KeptPar> {
        self.kept.get(name(start)).unwrap_or_default()
    }
}

fn name(start: Start) -> String {
    format!("{}{}", start.mode, Edition(start))
}
