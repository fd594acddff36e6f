use leptos::prelude::*;

use super::dictionary::use_dictionary_loader;
use super::jobs::JobRunner;
use crate::engine::{Record, Start};
use crate::jobs::FoundPar;
use crate::store::use_store;

/// Has the worker find those of these games' pars that are not known, for as long as the calling component lasts.
pub fn find_pars(games: impl Fn() -> Vec<Start> + Send + Sync + 'static) {
    let (store, worker, games) = (use_store(), JobRunner::new(), Memo::new(move |_| games()));
    let loader = use_dictionary_loader();
    let on_par = move |FoundPar(record, par)| store.pars.add(Start::from(&record), par);
    Effect::new(move || {
        let mut missing = games.get();
        missing.retain(|&start| untrack(|| store.pars.get(start)).is_none());
        if missing.iter().any(|start| start.mode.kind().needs_dictionary()) && store.dictionary.get().is_none() {
            loader.load();
        } else if !missing.is_empty() {
            worker.start_pars(missing.into_iter().map(Record::from).collect(), on_par);
        }
    });
}
