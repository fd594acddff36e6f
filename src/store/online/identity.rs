//! Who the player is on the leaderboard: a random key and a name, with no account.

use leptos::prelude::untrack;

use super::api::{Api, Failure, Method};
use crate::formats::envelope::to_json;
use crate::formats::{Group, Key, Player, Receipt, check_name};
use crate::platform::{clock, random};
use crate::scores::{Code, Rename};
use crate::store::news::News;
use crate::store::storage::Storage;

/// How far a new name has got.
pub enum Renamed {
    Everywhere,
    /// The server is out of reach. The outbox sends the name when it is back.
    OnThisDevice,
}

#[derive(Clone, Copy)]
pub struct Identity {
    storage: Storage,
    api: Api,
    news: News,
}

impl Identity {
    pub fn new(storage: Storage, api: Api, news: News) -> Self {
        Self { storage, api, news }
    }

    /// `None` until something has needed one.
    pub fn player(self) -> Option<Player> {
        self.storage.read(&Group::Player.into()).filter(Player::has_valid_key).map(Player::with_printable_name)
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
            let player = Player { key: new_key(), name: guest_name(), ..Player::default() };
            self.sign_in(&player);
            player
        })
    }

    /// For a call, which is not to be made again whenever the player changes.
    pub(super) fn key_or_new(self) -> String {
        untrack(|| self.player_or_new().key)
    }

    /// The key that this replaces is set aside, since it is the only way back to that player's rows.
    pub fn sign_in(self, player: &Player) {
        self.storage.set_aside(&Group::Player.into());
        self.storage.write(&Group::Player.into(), player);
        self.storage.remove(&Group::Account.into());
        self.forget_ranks();
    }

    /// For a device that becomes another player, whose ranks they are not. A value that cannot be read is kept.
    pub(super) fn forget_ranks(self) {
        let is_readable = |key: &&Key| self.storage.read::<Receipt>(key).is_some();
        self.storage.keys(Group::Receipt).iter().filter(is_readable).for_each(|key| self.storage.remove(key));
    }

    /// For a device whose `key` no longer acts as its player. It keeps its games and its name.
    pub(super) fn start_afresh(self, key: &str) {
        if let Some(Player { name, id, .. }) = self.player().filter(|player| player.key == key) {
            self.sign_in(&Player { key: new_key(), name, ..Player::default() });
            if id.is_some() {
                self.news
                    .add("This device is no longer linked, and plays on by itself. Its games are kept.".to_owned());
            }
        }
    }

    /// `None` for a guest's.
    pub fn chosen_name(self) -> Option<String> {
        let is_guests = |name: &str| name.strip_prefix("Guest").is_some_and(|digits| digits.parse::<u16>().is_ok());
        Some(self.player()?.name).filter(|name| !is_guests(name))
    }

    /// Gives the reason if the name is refused.
    pub async fn rename(self, name: &str) -> Result<Renamed, String> {
        let name = check_name(name)?;
        let answer = self.tell_name(name).await;
        if let Some(reason) = refusal_of_name(&answer) {
            return Err(reason);
        }
        self.update(|player| {
            player.rename(name, Some(clock::unix_ms()));
            if answer.is_ok() {
                player.settle_name(name.to_owned());
            }
        });
        Ok(if matches!(answer, Err(Failure::Unreachable { .. })) { Renamed::OnThisDevice } else { Renamed::Everywhere })
    }

    /// Whether the server knows the player, but not by the name that they have now.
    pub fn has_unsent_name(self) -> bool {
        self.player().is_some_and(|player| player.renamed && player.id.is_some())
    }

    /// Says whether the server answered.
    pub(super) async fn send_name(self) -> bool {
        let name = self.player_or_new().name;
        let answer = self.tell_name(&name).await;
        match (refusal_of_name(&answer), answer) {
            // Another name has been chosen meanwhile.
            _ if self.player_or_new().name != name => {}
            (Some(reason), _) => self.take_name_back(&reason),
            (None, Ok(()) | Err(Failure::Refused { .. })) => self.update(|player| player.settle_name(name)),
            (None, Err(Failure::NoServer | Failure::Unreachable { .. })) => return false,
        }
        true
    }

    async fn tell_name(self, name: &str) -> Result<(), Failure> {
        self.call(Method::PATCH, "me", Some(to_json(&Rename { name: name.to_owned() }))).await.map(drop)
    }

    /// Erases the player and their rows from the server. The key stays, so that a hidden player stays hidden.
    pub(super) async fn erase_from_server(self) -> Result<(), Failure> {
        // Under a new key this would succeed, and erase nothing.
        self.api.call(Method::DELETE, "me", Some(&self.key_or_new()), None).await?;
        self.storage.remove(&Group::Account.into());
        self.update(|player| player.id = None);
        Ok(())
    }

    /// A call as the player. A device that turns out to be unlinked makes it again, as a new player.
    pub(super) async fn call(self, method: Method, path: &str, json: Option<String>) -> Result<String, Failure> {
        let key = self.key_or_new();
        let answer = self.api.call(method.clone(), path, Some(&key), json.clone()).await;
        let Err(Failure::Refused { code: Code::UnlinkedDevice, .. }) = answer else { return answer };
        self.start_afresh(&key);
        self.api.call(method, path, Some(&self.key_or_new()), json).await
    }

    /// For a name that the server has refused, some time after it was chosen.
    pub(super) fn take_name_back(self, reason: &str) {
        self.update(|player| {
            let name = player.former_name.take().unwrap_or_else(guest_name);
            self.news.add(format!("Your new name was refused, so you are {name}. {reason}"));
            player.settle_name(name);
        });
    }

    pub fn update(self, change: impl FnOnce(&mut Player)) {
        let mut player = self.player_or_new();
        change(&mut player);
        self.storage.write(&Group::Player.into(), &player);
    }
}

/// A player who has yet to post has their name checked, and is then told that the server does not know them.
fn refusal_of_name(answer: &Result<(), Failure>) -> Option<String> {
    match answer {
        Err(Failure::Refused { code, message }) if *code != Code::UnknownPlayer => Some(message.clone()),
        _ => None,
    }
}

fn new_key() -> String {
    (0..4).map(|_| format!("{:016x}", random::next_u64())).collect()
}

fn guest_name() -> String {
    format!("Guest{:04}", random::next_u64() % 10_000)
}
