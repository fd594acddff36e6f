//! Export and import.

use std::collections::{BTreeMap, BTreeSet};

use gloo_timers::future::TimeoutFuture;

use super::context::Store;
use crate::formats::merge::{Choices, merge};
use crate::formats::{Backup, GameId, Group, SavedGame};

/// A long import lets the page answer after so many games or rows.
const WRITES_A_TURN: usize = 1_000;

pub fn export(store: Store) -> Backup {
    Backup {
        player: store.identity.player(),
        settings: store.storage.read(&Group::Settings.into()),
        friends: store.friends.list(),
        games: [Group::Daily, Group::Game, Group::Link].into_iter().flat_map(|group| store.saves.all(group)).collect(),
        history: store.history.rows(),
        records: store.history.kept_records(),
        outbox: store.outbox.all(),
    }
}

/// Merges an export into the device's data as that is now, and stores what has changed. Says whether all was saved.
pub async fn import(store: Store, theirs: &Backup, choices: &Choices) -> bool {
    let before = export(store);
    let after = merge(&before, theirs, choices).data;
    store_player(store, &before, &after);
    if let Some(settings) = after.settings {
        store.storage.write(&Group::Settings.into(), &settings);
    }
    store.friends.replace(after.friends);

    let mut old_games: BTreeMap<_, _> = before.games.iter().map(|game| (game.key(), game)).collect();
    let mut games: Vec<SavedGame> = after.games;
    games.retain(|game| old_games.remove(&game.key()) != Some(game));
    old_games.values().for_each(|game| store.saves.remove(game));
    // The newest first, so that any which can be played are in place before the page answers.
    for (index, game) in games.iter_mut().rev().enumerate() {
        store.saves.insert(game);
        take_turns(index).await;
    }

    let mut old_rows: BTreeMap<_, _> = before.history.iter().map(|row| (row.id, row)).collect();
    let mut rows = after.history;
    rows.retain(|row| old_rows.remove(&row.id) != Some(row));
    let changed: BTreeSet<GameId> = rows.iter().map(|row| row.id).chain(old_rows.keys().copied()).collect();
    for (index, row) in store.history.rows.pack_most(rows).iter().enumerate() {
        store.history.rows.put(row);
        take_turns(index).await;
    }
    store.history.rows.remove(&old_rows.into_keys().collect());
    store.history.find_bests();

    store_following_rows(store, Group::Record, &before.records, &after.records, &changed);
    store.history.forget_old_records();
    store_following_rows(store, Group::Post, &before.outbox, &after.outbox, &changed);
    store.outbox.deliver_in(0);
    store.storage.is_all_saved()
}

fn store_player(store: Store, before: &Backup, after: &Backup) {
    match (&before.player, &after.player) {
        (Some(before), Some(after)) if before.key == after.key => store.identity.update(|own| *own = after.clone()),
        (_, Some(after)) => store.identity.sign_in(after),
        (_, None) => {}
    }
}

/// Brings the records, or the posts, of the rows that have changed up to date.
fn store_following_rows<T: serde::Serialize>(
    store: Store,
    group: Group,
    before: &[(GameId, T)],
    after: &[(GameId, T)],
    changed: &BTreeSet<GameId>,
) {
    for (id, _) in before.iter().filter(|(id, _)| changed.contains(id)) {
        store.storage.remove(&group.key(id));
    }
    for (id, value) in after.iter().filter(|(id, _)| changed.contains(id)) {
        store.storage.write(&group.key(id), value);
    }
}

async fn take_turns(index: usize) {
    if (index + 1).is_multiple_of(WRITES_A_TURN) {
        TimeoutFuture::new(0).await;
    }
}
