//! Export and import.

use super::context::Store;
use super::history::Source;
use super::signals::*;
use crate::formats::import::{Changes, Choices};
use crate::formats::{Backup, SavedGame, with_records};
use crate::jobs::import::ImportJob;

/// A long import lets the page answer after so many games.
const GAMES_A_TURN: usize = 200;

pub fn export(store: Store) -> Backup {
    store.outbox.note_copied();
    let mut backup = without_daily_records(store);
    backup.records.extend(store.history.daily_records());
    backup
}

/// With no choices it asks what the import would do.
pub fn import_job(store: Store, choices: Option<Choices>) -> ImportJob {
    ImportJob { ours: without_daily_records(store), today: store.today.get(), choices }
}

fn without_daily_records(store: Store) -> Backup {
    let is_open = |game: &SavedGame| {
        !game.is_finished() && game.record.puzzle().is_some_and(|day| !store.dailies.is_finished(game.record.mode, day))
    };
    Backup {
        player: store.identity.player(),
        settings: store.settings.stored(),
        friends: store.friends.list(),
        games: store.saves.all_attempts().into_iter().filter(is_open).chain(store.saves.all_others()).collect(),
        results: store.history.all().as_ref().clone(),
        records: store.history.other_records(),
        outbox: store.outbox.all(),
    }
}

/// Stores what an import has changed, and says whether all was saved.
pub async fn import(store: Store, changes: Changes) -> bool {
    let Changes { player, settings, friends, mut games, removed_games, results, records, posts } = changes;
    if let Some(settings) = settings {
        store.settings.set(&settings);
    }
    if let Some(player) = player {
        store.account.import(player);
    }
    friends.into_iter().for_each(|friend| store.friends.add(friend));
    store.history.add_many(with_records(results, records), Source::Player).await;

    removed_games.iter().for_each(|game| store.saves.remove(game));
    for games in games.chunks_mut(GAMES_A_TURN) {
        games.iter_mut().for_each(|game| store.saves.insert(game));
        store.host.clock().next_turn().await;
    }
    store.saves.forget_old_links(None);
    posts.into_iter().for_each(|(id, post)| store.outbox.put(id, &post));
    store.syncing.merged.notify();
    store.account.wake();
    store.is_all_saved()
}
