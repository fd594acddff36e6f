//! Keeps a player's devices in step: the ledger is fetched, merged as an import is, and put back if that adds to it.

use std::fmt;

use leptos::prelude::untrack;

use super::backup;
use super::context::Store;
use super::online::Failure;
use crate::formats::merge::{Changes, Choices, Conflict, merge};
use crate::formats::{Backup, Group, Ledger, LedgerError, counted};
use crate::scores::Code;

/// Another device can write between this one's fetch and its put.
const TRIES: usize = 3;

#[derive(Clone, PartialEq)]
pub enum SyncError {
    Call(Failure),
    Ledger(LedgerError),
}

impl From<Failure> for SyncError {
    fn from(failure: Failure) -> Self {
        Self::Call(failure)
    }
}

impl fmt::Display for SyncError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Call(failure) => failure.fmt(formatter),
            Self::Ledger(error) => error.fmt(formatter),
        }
    }
}

/// In two calls at most: a fetch and a put while there is a result to send, and otherwise the player and, if the ledger
/// has changed, a fetch. A server that is out of reach is no news.
pub async fn catch_up(store: Store) {
    let state = untrack(|| store.account.state.get());
    let outcome = async {
        if state.results != state.results_sent || Some(store.account.refresh().await?.ledger) != state.ledger {
            exchange(store).await?;
        }
        Ok(())
    };
    if let Err(error @ (SyncError::Ledger(_) | SyncError::Call(Failure::Refused { code: Code::BodyTooLarge, .. }))) =
        outcome.await
    {
        store.news.add(format!("Your devices are not in step. {error} See Your devices, in Settings."));
    }
}

pub async fn exchange(store: Store) -> Result<(), SyncError> {
    for _ in 0..TRIES {
        let (text, tag) = store.account.ledger().await?;
        let theirs = Ledger::parse(&text).map_err(SyncError::Ledger)?;
        match merge_and_put(store, &theirs, tag).await {
            Err(Failure::Refused { code: Code::StaleLedger, .. }) => {}
            outcome => return Ok(outcome?),
        }
    }
    Err(Failure::NO_ANSWER.into())
}

/// Puts this device's results in the place of a damaged ledger. The other devices then add theirs again.
pub async fn replace_ledger(store: Store) -> Result<(), Failure> {
    let (_, tag) = store.account.ledger().await?;
    let text = Ledger::of(&untrack(|| own_results(store))).to_text();
    store.account.put_ledger(text, &tag).await.map(drop)
}

async fn merge_and_put(store: Store, theirs: &Backup, mut tag: String) -> Result<(), Failure> {
    let (ours, results) = untrack(|| (own_results(store), store.account.state.get().results));
    let merged = merge(&ours, theirs, &Choices::default());
    let ledger = Ledger::of(&merged.data);
    if !merged.report.is_empty() {
        tell_of_replaced(store, &merged.report.replaced_dailies);
        backup::import(store, Changes::between(&ours, merged.data)).await;
    }
    if ledger != Ledger::of(theirs) {
        tag = store.account.put_ledger(ledger.to_text(), &tag).await?;
    }
    // What storage had no room for must be fetched again on the next visit.
    let tag = Some(tag).filter(|_| store.storage.is_all_saved());
    store.account.state.update(|state| (state.ledger, state.results_sent) = (tag, results));
    Ok(())
}

/// The other modes' games stay out of the merge. A ledger holds none, so it cannot tell whether one has ended.
fn own_results(store: Store) -> Backup {
    Backup { games: store.saves.all(Group::Daily), history: store.history.rows(), ..Backup::default() }
}

/// A result that the player has seen does not change without a word.
fn tell_of_replaced(store: Store, replaced: &[Conflict]) {
    let results = replaced.iter().filter(|Conflict { ours, theirs }| ours.is_finished() && ours.id != theirs.id);
    if let count @ 1.. = results.count() as u32 {
        let dailies = counted(count, "Daily that you finished here was", "Dailies that you finished here were");
        store.news.add(format!("{dailies} begun earlier on another device. The earlier attempt stands."));
    }
}
