//! Par's figure for a game. The worker finds it, and the latest are kept, since a month's take seconds on a phone.

use leptos::prelude::*;

use super::context::{Store, use_store};
use super::jobs::JobRunner;
use crate::engine::{Record, Start};
use crate::formats::Key;
use crate::jobs::{Job, Reply};

/// For each mode under each of its rules.
const PARS_KEPT: usize = 100;

/// Moves or, in Stack, a score. `None` until `find_pars` has found it.
pub fn par_of(store: Store, start: Start) -> Option<u32> {
    kept(store, start).into_iter().find(|&(seed, _)| seed == start.seed).map(|(_, par)| par)
}

/// Has the worker find those of these games' pars that are not known, for as long as the calling component lasts.
pub fn find_pars(games: impl Fn() -> Vec<Start> + Send + Sync + 'static) {
    let (store, worker, games) = (use_store(), JobRunner::new(), Memo::new(move |_| games()));
    let keep = move |reply| {
        if let Reply::ParFigure(record, par) = reply {
            let mut pars = kept(store, Start::from(&record));
            pars.insert(0, (record.seed, par));
            pars.truncate(PARS_KEPT);
            store.storage.write(&Key::pars(record.mode, record.rules), &pars);
        }
    };
    Effect::new(move || {
        let mut missing = games.get();
        missing.retain(|&start| untrack(|| par_of(store, start)).is_none());
        if missing.iter().any(|start| start.mode.kind().needs_dictionary()) && store.dictionary.get().is_none() {
            store.dictionary.load();
        } else if !missing.is_empty() {
            worker.start(&Job::ParFigures(missing.into_iter().map(Record::from).collect()), keep);
        }
    });
}

/// Seeds with their pars, the latest first.
fn kept(store: Store, Start { mode, rules, .. }: Start) -> Vec<(u64, u32)> {
    store.storage.read(&Key::pars(mode, rules)).unwrap_or_default()
}
