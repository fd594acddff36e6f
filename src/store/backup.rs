//! Export and import.

use gloo_timers::future::TimeoutFuture;
use leptos::prelude::Notify;

use super::context::Store;
use super::jobs::JobRunner;
use crate::formats::merge::Changes;
use crate::formats::{Backup, Group, Player};

/// A long import lets the page answer after so many games or rows.
const WRITES_A_TURN: usize = 1_000;

/// The app provides it, so that an import goes on when the player leaves Settings.
#[derive(Clone, Copy)]
pub struct Importer(pub JobRunner);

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

/// Stores what a merge has changed, and says whether all was saved.
pub async fn import(store: Store, changes: Changes) -> bool {
    let Changes { written, removed_games, removed_rows, outdated } = changes;
    let Backup { player, settings, friends, mut games, history, records, outbox } = written;
    if let Some(player) = player {
        store_player(store, player);
    }
    if let Some(settings) = settings {
        store.storage.write(&Group::Settings.into(), &settings);
    }
    friends.into_iter().for_each(|friend| store.friends.add(friend));

    removed_games.iter().for_each(|game| store.saves.remove(game));
    // The newest first, so that any which can be played are in place before the page answers.
    for (index, game) in games.iter_mut().rev().enumerate() {
        store.saves.insert(game);
        take_turns(index).await;
    }
    for (index, row) in store.history.rows.pack_most(history).iter().enumerate() {
        store.history.rows.put(row);
        take_turns(index).await;
    }
    store.history.rows.remove(&removed_rows);
    store.history.find_bests();

    for id in outdated {
        store.storage.remove(&Group::Record.key(id));
        store.storage.remove(&Group::Post.key(id));
    }
    for (id, record) in records {
        store.storage.write(&Group::Record.key(id), &record);
    }
    store.history.forget_old_records();
    for (id, post) in outbox {
        store.storage.write(&Group::Post.key(id), &post);
    }
    store.outbox.deliver_in(0);
    store.imported.notify();
    store.storage.is_all_saved()
}

fn store_player(store: Store, player: Player) {
    if store.identity.player().is_some_and(|own| own.key == player.key) {
        store.identity.update(|own| *own = player);
    } else {
        store.identity.sign_in(&player);
    }
}

async fn take_turns(index: usize) {
    if (index + 1).is_multiple_of(WRITES_A_TURN) {
        TimeoutFuture::new(0).await;
    }
}
