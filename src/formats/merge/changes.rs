use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::formats::{Backup, GameId, SavedGame};

/// What a device must write and remove to hold the result of a merge.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Changes {
    /// All that is new or different.
    pub written: Backup,
    pub removed_games: Vec<SavedGame>,
    pub removed_rows: Vec<GameId>,
    /// The games whose row is removed or replaced. Their records and posts go with it.
    pub outdated: Vec<GameId>,
}

impl Changes {
    pub fn between(before: &Backup, after: Backup) -> Self {
        let mut old_games: BTreeMap<_, _> = before.games.iter().map(|game| (game.key(), game)).collect();
        let mut old_rows: BTreeMap<_, _> = before.history.iter().map(|row| (row.id, row)).collect();
        let mut written = after;
        written.player.take_if(|player| before.player.as_ref() == Some(&*player));
        written.settings.take_if(|settings| before.settings == Some(*settings));
        written.friends.retain(|friend| !before.friends.contains(friend));
        written.games.retain(|game| old_games.remove(&game.key()) != Some(game));
        written.history.retain(|row| old_rows.remove(&row.id) != Some(row));

        let arrived: BTreeSet<GameId> = written.history.iter().map(|row| row.id).collect();
        written.records.retain(|(id, _)| arrived.contains(id));
        written.outbox.retain(|(id, _)| arrived.contains(id));
        let old_ids = before.history.iter().map(|row| row.id);
        Self {
            written,
            outdated: old_ids.filter(|id| arrived.contains(id) || old_rows.contains_key(id)).collect(),
            removed_games: old_games.into_values().cloned().collect(),
            removed_rows: old_rows.into_keys().collect(),
        }
    }
}
