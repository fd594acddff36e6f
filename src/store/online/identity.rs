//! Who the player is on the leaderboard: a random key and a name, with no account.

use super::api::{Api, Failure};
use crate::formats::{Group, Player};
use crate::platform::random;
use crate::store::storage::Storage;

const NAME_LIMIT: usize = 20;

#[derive(Clone, Copy)]
pub struct Identity {
    storage: Storage,
    api: Api,
}

impl Identity {
    pub fn new(storage: Storage, api: Api) -> Self {
        Self { storage, api }
    }

    /// `None` until something has needed one.
    pub fn player(self) -> Option<Player> {
        self.storage.read(&Group::Player.into()).filter(Player::has_valid_key)
    }

    pub fn key(self) -> Option<String> {
        Some(self.player()?.key)
    }

    /// Known from the first post on.
    pub fn public_id(self) -> Option<String> {
        self.player()?.id
    }

    pub fn player_or_new(self) -> Player {
        self.player().unwrap_or_else(|| {
            let key = (0..4).map(|_| format!("{:016x}", random::next_u64())).collect();
            let player = Player { key, name: guest_name(), id: None, renamed: false };
            self.sign_in(&player);
            player
        })
    }

    /// The key that this replaces is set aside, since it is the only way back to that player's rows.
    pub fn sign_in(self, player: &Player) {
        self.storage.set_aside(&Group::Player.into());
        self.storage.write(&Group::Player.into(), player);
    }

    /// Gives the reason if the name is refused. With the server away the name is kept, and sent with the next post.
    pub async fn rename(self, name: &str) -> Result<(), String> {
        let name = name.trim();
        // The server counts characters as people see them; this only spares it the hopeless.
        let limit = if name.is_ascii() { NAME_LIMIT } else { NAME_LIMIT * 4 };
        if !(1..=limit).contains(&name.chars().count()) {
            return Err(format!("A name has 1 to {NAME_LIMIT} characters."));
        }
        let is_sent = match self.api.rename(&self.player_or_new().key, name).await {
            Err(Failure::Refused(problem)) if problem.code != "unknown_player" => return Err(problem.message),
            outcome => outcome.is_ok(),
        };
        self.update(|player| (player.name, player.renamed) = (name.to_owned(), !is_sent));
        Ok(())
    }

    pub(super) fn update(self, change: impl FnOnce(&mut Player)) {
        let mut player = self.player_or_new();
        change(&mut player);
        self.storage.write(&Group::Player.into(), &player);
    }
}

pub(super) fn guest_name() -> String {
    format!("Guest{:04}", random::next_u64() % 10_000)
}
