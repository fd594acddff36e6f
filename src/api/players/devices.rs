//! A player's devices: their list, when each was seen, and `DELETE /api/me/devices/{id}`.

use super::actor::Actor;
use super::device_name::device_name;
use super::key::{Key, parse_player_id};
use super::person::Person;
use crate::api::database::{Count, Lock, Pool, Query, Statement, Transaction, Unavailable};
use crate::api::error::ApiError;
use crate::api::groups::seats;
use crate::api::host::Host;
use crate::api::http::exchange::Exchange;
use crate::api::http::message::{Answer, Response};
use crate::api::wire::{Code, Device};

const DEVICES: Query<i64, Device> = Query::new(
    "select * from (
       select public_id as id, date, name, last_seen from devices where player_id = $1
       order by date desc, public_id limit 100) newest
     order by date, id",
);
const ADD_DEVICE: Statement<(&str, &str, i64, &str, Option<String>)> = Statement::new(
    "insert into devices (key_hash, public_id, player_id, date, last_seen, name)
     values (unhex($1), $2, $3, date($4), date($4), $5)
     on conflict (key_hash) do update set player_id = $3, date = date($4), last_seen = date($4), name = $5, erased = false",
);
/// It keeps its first name, since an export can take its key to another browser.
const SEE: Statement<(&str, &str, Option<String>)> = Statement::new(
    "update devices set last_seen = date($2), name = coalesce(name, $3)
     where key_hash = unhex($1) and player_id is not null",
);
const UNLINK: Query<(i64, &str), Device> = Query::new(
    "update devices set player_id = null, name = null, last_seen = null where player_id = $1 and public_id = $2
     returning public_id as id, date",
);
const FORGET_LINK_CODES: Statement<i64> =
    Statement::new("delete from codes where player_id = $1 and expires_ms is not null and not used");
const WAYS_IN: Query<i64, Count> = Query::new(
    "select (select count(*) from devices where player_id = $1)
       + (select count(*) from codes where player_id = $1 and expires_ms is null) as count",
);

impl<H: Host> Exchange<'_, H> {
    /// The player's unused link codes go too, since that device may have made one. A player whom nobody can reach any
    /// more gives up their seats.
    pub async fn unlink_device(&self) -> Answer {
        // A key that has no player holds up nobody.
        self.actor(self.database()).await?.existing()?;
        let transaction = self.database().begin(Lock::Everything).await?;
        let actor = self.actor(&transaction).await?;
        let player_id = actor.existing()?.id;
        let unknown = || Code::UnknownDevice.because("No such device is linked to this player.");
        let device = parse_player_id(self.part("id")).map_err(|_| unknown())?;
        self.charge(&transaction, vec![self.meters().address_rate(1)]).await?;
        UNLINK.first(&transaction, (player_id, &device)).await?.ok_or_else(unknown)?;
        FORGET_LINK_CODES.run(&transaction, player_id).await?;
        if WAYS_IN.one(&transaction, player_id).await?.count == 0 {
            seats::leave_all(&transaction, player_id, self.own_week(&actor)).await?;
        }
        transaction.commit().await?;
        Ok(Response::empty())
    }

    pub(super) async fn devices_of(&self, person: &Person, own: &Key) -> Result<Vec<Device>, ApiError> {
        let mut devices = DEVICES.all(self.database(), person.id).await?;
        // A player's first device is stored only once it makes a code.
        if devices.is_empty() {
            let (name, last_seen) = (self.device_name(), Some(self.date()));
            devices.push(Device { id: own.device_id(), date: None, name, last_seen, current: true });
        }
        devices.iter_mut().for_each(|device| device.current = device.id == own.device_id());
        Ok(devices)
    }

    /// For the calls by which a device keeps in step. A database that takes no writes can still answer them.
    pub(super) async fn seen_actor(&self) -> Result<Actor, ApiError> {
        let actor = self.actor(self.database()).await?;
        let has_news = actor.device.as_ref().is_some_and(|device| {
            device.last_seen != Some(self.date()) || (device.name.is_none() && self.device_name().is_some())
        });
        if has_news && let Err(error) = self.store_sighting(&actor.key).await {
            self.log(&error);
        }
        Ok(actor)
    }

    pub(super) async fn add_device(
        &self,
        transaction: &impl Transaction,
        key: &Key,
        to: i64,
    ) -> Result<(), Unavailable> {
        ADD_DEVICE.run(transaction, (&key.hash(), &key.device_id(), to, &self.date(), self.device_name())).await
    }

    pub(super) async fn note_seen(&self, transaction: &impl Transaction, key: &Key) -> Result<(), Unavailable> {
        SEE.run(transaction, (&key.hash(), &self.date(), self.device_name())).await
    }

    async fn store_sighting(&self, key: &Key) -> Result<(), ApiError> {
        let transaction = self.begin_as_caller().await?;
        self.charge(&transaction, vec![self.meters().address_rate(1)]).await?;
        self.note_seen(&transaction, key).await?;
        Ok(transaction.commit().await?)
    }

    fn device_name(&self) -> Option<String> {
        self.request.header("user-agent").and_then(device_name)
    }

    fn date(&self) -> String {
        self.today().date().to_string()
    }
}
