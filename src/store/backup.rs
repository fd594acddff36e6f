//! Export, import and erase.

use super::player::PLAYER;
use super::settings::SETTINGS;
use super::{friends, history, outbox, player, saves, vault};
use crate::engine::Status;
use crate::formats::Backup;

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
    /// Games in progress that stay out, because their place is taken here.
    pub left_out: usize,
}

impl Import {
    pub fn of(mut backup: Backup) -> Self {
        let mut left_out = 0;
        backup.games.retain(|game| {
            let local = saves::load(&game.key());
            let is_elsewhere = local.as_ref().is_none_or(|local| local.id != game.id);
            // One that was ended here must not come back to life.
            if is_elsewhere && game.status == Status::Playing && history::row(game.id).is_some() {
                return false;
            }
            let is_taken = local.is_none_or(|local| game.supersedes(&local));
            left_out += usize::from(!is_taken && is_elsewhere && game.is_in_progress());
            is_taken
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
        self.additions.games.iter().filter(|game| !game.is_daily_attempt() && game.is_in_progress()).count()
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
            // An attempt at a Daily that gives way can still be watched from the history.
            if let Some(other) =
                saves::load(&game.key()).filter(|local| local.is_daily_attempt() && local.id != game.id)
            {
                history::keep_record(other.id, &other.record);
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
