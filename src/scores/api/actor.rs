//! Whose key it is. A linked device's key acts as another's player, and an unlinked one's as nobody.

use serde::de::IgnoredAny;

use super::exchange::Exchange;
use super::host::{Host, ask};
use crate::scores::database::{Call, Identity, KnownPlayer, Sighting};
use crate::scores::policy::device_name::device_name;
use crate::scores::policy::name;
use crate::scores::{Denial, Key, Player};

pub struct Actor {
    /// Its `player_id` is that of the player as whom it acts.
    pub key: Key,
    pub known: Option<KnownPlayer>,
    /// What is stored of the device, if it is.
    seen: Option<Sighting>,
}

impl Actor {
    pub fn is_hidden(&self) -> bool {
        self.known.as_ref().is_some_and(|known| known.hidden)
    }

    pub fn existing(self) -> Result<Key, Denial> {
        self.known.map(|_| self.key).ok_or_else(Denial::no_player_yet)
    }
}

impl<H: Host> Exchange<'_, H> {
    pub(super) async fn actor(&self) -> Result<Actor, Denial> {
        let mut key = self.key()?;
        let Identity { unlinked, erased, seen, found } =
            ask(self.host, Call::Identify { key_hash: key.hash() }).await?;
        if unlinked {
            return Err(Denial::unlinked(erased));
        }
        found.iter().for_each(|known| key.act_as(&known.player));
        Ok(Actor { key, known: found, seen })
    }

    /// For the calls by which a device keeps in step.
    pub(super) async fn seen_actor(&self) -> Result<Actor, Denial> {
        let (actor, seen) = (self.actor().await?, self.sighting());
        if actor.seen.as_ref().is_some_and(|stored| *stored != seen) {
            let call = Call::See { meters: vec![self.meters().address_rate(1)], key_hash: actor.key.hash(), seen };
            // A database that takes no writes can still answer. The host has logged the failure.
            let _ = self.host.call(call).await;
        }
        Ok(actor)
    }

    pub(super) fn sighting(&self) -> Sighting {
        let name = self.request.header("user-agent").and_then(device_name);
        Sighting { name, date: self.today().date().to_string() }
    }

    /// Creates the player if there is none. Only then does `name` count.
    pub(super) async fn enrol(&self, Actor { key, known, .. }: Actor, name: Option<&str>) -> Result<Key, Denial> {
        if known.is_none() {
            let meters = vec![self.meters().address_rate(1), self.meters().new_player()];
            let call = Call::Enrol { meters, key_hash: key.hash(), newcomer: newcomer(&key, name)? };
            self.write::<IgnoredAny>(call).await?;
        }
        Ok(key)
    }
}

pub fn newcomer(key: &Key, name: Option<&str>) -> Result<Player, Denial> {
    Ok(Player { player: key.player_id(), name: name.map_or_else(|| Ok(key.guest_name()), name::clean)? })
}
