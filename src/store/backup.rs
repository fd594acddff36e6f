//! Export and import.

use super::context::Store;
use crate::engine::Status;
use crate::formats::{Backup, Group};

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

/// What an export would add to this device.
pub struct Import {
    pub additions: Backup,
    /// Games in progress that stay out, because their place is taken here.
    pub left_out: usize,
}

impl Import {
    pub fn of(store: Store, mut backup: Backup) -> Self {
        let mut left_out = 0;
        backup.games.retain(|game| {
            let local = store.saves.load(&game.key());
            let is_elsewhere = local.as_ref().is_none_or(|local| local.id != game.id);
            // One that was ended here must not come back to life.
            if is_elsewhere && game.status == Status::Playing && store.history.row(game.id).is_some() {
                return false;
            }
            let is_taken = local.is_none_or(|local| game.supersedes(&local));
            left_out += usize::from(!is_taken && is_elsewhere && game.is_in_progress());
            is_taken
        });
        backup.history.retain(|row| store.history.row(row.id).is_none_or(|local| local.moves < row.moves));
        backup.records.retain(|(id, _)| backup.history.iter().any(|row| row.id == *id));
        backup.outbox.retain(|(id, _)| backup.history.iter().any(|row| row.id == *id));
        backup.friends.retain(|friend| !store.friends.has(&friend.id) && store.friends.check(&friend.id).is_ok());
        backup.player.take_if(|theirs| store.identity.key().as_ref() == Some(&theirs.key));
        backup.settings.take_if(|_| store.storage.text(&Group::Settings.into()).is_some());
        Self { additions: backup, left_out }
    }

    pub fn dailies(&self) -> usize {
        self.additions.games.iter().filter(|game| game.is_daily_attempt()).count()
    }

    pub fn games_in_progress(&self) -> usize {
        self.additions.games.iter().filter(|game| !game.is_daily_attempt() && game.is_in_progress()).count()
    }

    /// Says whether all of it could be saved.
    pub fn apply(self, store: Store, sign_in: bool) -> bool {
        let Backup { player, settings, friends, mut games, history, records, outbox } = self.additions;
        let is_same_player = player.is_none() || sign_in;
        if let Some(player) = player.filter(|_| sign_in) {
            store.identity.sign_in(&player);
        }
        if let Some(settings) = settings {
            store.storage.write(&Group::Settings.into(), &settings);
        }
        for friend in friends {
            // One that the list has no room for stays out.
            let _ = store.friends.add(friend);
        }
        for game in &mut games {
            // An attempt at a Daily that gives way can still be watched from the history.
            if let Some(other) = store.saves.load(&game.key()).filter(|own| own.is_daily_attempt() && own.id != game.id)
            {
                store.history.keep_record(other.id, &other.record);
            }
            store.saves.insert(game);
        }
        history.iter().for_each(|row| store.history.add(row));
        records.iter().for_each(|(id, record)| store.history.keep_record(*id, record));
        store.history.forget_old_records();
        if is_same_player {
            outbox.iter().for_each(|(id, post)| store.outbox.put(*id, post));
            store.outbox.deliver_in(0);
        }
        !store.storage.has_failed()
    }
}
