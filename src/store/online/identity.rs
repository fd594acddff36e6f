//! Who the player is on the leaderboard: a random key and a name, with no account.

use crate::formats::{Player, Prefix};
use crate::store::host::ClockAndRandom;
use crate::store::signals::*;
use crate::store::storage::{Storage, Table};

#[derive(Clone, Copy)]
pub struct Identity {
    table: Table<&'static str, Player>,
    host: ClockAndRandom,
}

impl Identity {
    pub(in crate::store) fn new(storage: Storage, host: ClockAndRandom) -> Self {
        Self { table: Table::claim(storage, Prefix::Player), host }
    }

    /// `None` until something has needed one.
    pub fn player(self) -> Option<Player> {
        self.table.get("").filter(Player::has_valid_key).map(Player::with_printable_name)
    }

    /// Known from the first post on.
    pub fn public_id(self) -> Option<String> {
        self.player()?.id
    }

    pub fn player_or_new(self) -> Player {
        self.player().unwrap_or_else(|| {
            let player = Player { key: self.new_key(), name: self.guest_name(), ..Player::default() };
            self.replace(&player);
            player
        })
    }

    /// `None` for a guest's.
    pub fn chosen_name(self) -> Option<String> {
        let is_guests = |name: &str| name.strip_prefix("Guest").is_some_and(|digits| digits.parse::<u16>().is_ok());
        Some(self.player()?.name).filter(|name| !is_guests(name))
    }

    /// Whether the server knows the player, but not by the name that they have now.
    pub(in crate::store) fn has_unsent_name(self) -> bool {
        self.peek().is_some_and(|player| player.renamed && player.id.is_some())
    }

    /// For a call, which is not to be made again whenever the player changes.
    pub(super) fn peek(self) -> Option<Player> {
        untrack(|| self.player())
    }

    pub(super) fn peek_or_new(self) -> Player {
        untrack(|| self.player_or_new())
    }

    /// The key that this replaces is set aside, since it may be the only way back to that player's rows.
    pub(super) fn replace(self, player: &Player) {
        self.table.set_aside("");
        self.table.put("", player);
    }

    pub(super) fn update(self, change: impl FnOnce(&mut Player)) {
        let before = self.peek_or_new();
        let mut player = before.clone();
        change(&mut player);
        if player != before {
            self.table.put("", &player);
        }
    }

    /// Takes the name that the server has. It counts as chosen now, so that no older export's can pass for newer.
    pub(super) fn hear_name(self, name: String) {
        self.update(|player| {
            if player.name != name {
                player.named_at = Some(self.host.clock().unix_ms());
            }
            player.settle_name(name);
        });
    }

    pub(super) fn new_key(self) -> String {
        (0..4).map(|_| format!("{:016x}", self.host.random())).collect()
    }

    pub(super) fn guest_name(self) -> String {
        format!("Guest{:04}", self.host.random() % 10_000)
    }
}
