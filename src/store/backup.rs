//! Export, import and erase.

use super::player::PLAYER;
use super::settings::SETTINGS;
use super::{friends, history, outbox, player, saves, vault};
use crate::engine::Status;
use crate::formats::{Backup, SavedGame};

pub fn export() -> Backup {
    Backup {
        player: player::known(),
        settings: vault::read(SETTINGS),
        friends: friends::list(),
        games: ["daily:", "game:", "link:"].into_iter().flat_map(saves::all).collect(),
        history: history::rows(),
        records: history::kept_ids().into_iter().filter_map(|id| Some((id, history::kept_record(id)?))).collect(),
        outbox: outbox::all(),
    }
}

/// What an export would add to this device.
pub struct Import {
    pub additions: Backup,
    /// Games in progress that stay out, because their mode has one in progress here.
    pub left_out: usize,
}

impl Import {
    pub fn of(mut backup: Backup) -> Self {
        let mut left_out = 0;
        backup.games.retain(|game| match saves::load(&game.key()) {
            Some(local) if !game.supersedes(&local) => {
                let is_lost = local.id != game.id && game.is_begun() && game.status == Status::Playing;
                left_out += usize::from(is_lost && history::row(game.id).is_none());
                false
            }
            // One that was ended early here must not come back to life.
            None => game.status != Status::Playing || history::row(game.id).is_none(),
            Some(_) => true,
        });
        backup.history.retain(|row| history::row(row.id).is_none_or(|local| local.moves < row.moves));
        backup.records.retain(|(id, _)| backup.history.iter().any(|row| row.id == *id));
        backup.outbox.retain(|(id, _)| backup.history.iter().any(|row| row.id == *id));
        backup.friends.retain(|friend| !friends::has(&friend.id) && friends::check(&friend.id).is_ok());
        backup.player.take_if(|theirs| player::known().is_some_and(|ours| ours.key == theirs.key));
        backup.settings.take_if(|_| vault::raw(SETTINGS).is_some());
        Self { additions: backup, left_out }
    }

    pub fn dailies(&self) -> usize {
        self.additions.games.iter().filter(|game| game.is_daily_attempt()).count()
    }

    pub fn games_in_progress(&self) -> usize {
        let is_in_progress =
            |game: &&SavedGame| !game.is_daily_attempt() && game.is_begun() && game.status == Status::Playing;
        self.additions.games.iter().filter(is_in_progress).count()
    }

    /// Says whether all of it could be saved.
    pub fn apply(self, sign_in: bool) -> bool {
        let Backup { player, settings, friends, mut games, history, records, outbox } = self.additions;
        let is_same_player = player.is_none() || sign_in;
        if let Some(player) = player.filter(|_| sign_in) {
            // The key that it replaces is the only way back to that player's rows.
            vault::set_aside(PLAYER);
            vault::write(PLAYER, &player);
        }
        if let Some(settings) = settings {
            vault::write(SETTINGS, &settings);
        }
        friends.into_iter().for_each(friends::add);
        for game in &mut games {
            // A later attempt at a Daily gives way, and can still be watched from the history.
            if let Some(later) =
                saves::load(&game.key()).filter(|local| local.is_daily_attempt() && local.id != game.id)
            {
                history::keep_record(later.id, &later.record);
            }
            saves::install(game);
        }
        history.iter().for_each(history::add);
        records.iter().for_each(|(id, record)| history::keep_record(*id, record));
        history::forget_old_records();
        if is_same_player {
            outbox.iter().for_each(|(id, post)| outbox::put(*id, post));
            outbox::deliver_in(0);
        }
        !vault::has_failed()
    }
}

/// Removes everything that Wordkiln keeps on this device.
pub fn erase() {
    vault::remove_all("");
}
