//! Whose key it is. A linked device's key acts as another's player, and an unlinked one's as nobody.

use serde::Deserialize;

use super::key::Key;
use super::name;
use super::person::{PERSON, Person, recent_acts};
use crate::api::database::{Connection, Json, Lock, Pool, Query, Statement, Transaction, flag};
use crate::api::error::ApiError;
use crate::api::host::Host;
use crate::api::http::exchange::{Exchange, TransactionOf};
use crate::api::scores::claim::open_days;
use crate::api::viewer::Viewer;
use crate::api::wire::OwnerAct;
use crate::engine::Day;

/// Whoever is calling.
pub struct Actor {
    /// Its `player_id` is that of the player as whom it acts.
    pub key: Key,
    pub person: Option<Person>,
    pub viewer: Viewer,
    pub owner_acts: Vec<OwnerAct>,
    /// `None` for a key that has never made or used a code.
    pub device: Option<StoredDevice>,
}

#[derive(Deserialize)]
pub struct StoredDevice {
    #[serde(rename = "device_name")]
    pub name: Option<String>,
    pub last_seen: Option<String>,
    #[serde(rename = "device_id")]
    _public_id: String,
    /// It was unlinked by its player's erasure.
    #[serde(deserialize_with = "flag")]
    erased: bool,
}

#[derive(Deserialize)]
struct KeyHolder {
    #[serde(flatten)]
    person: Option<Person>,
    #[serde(flatten)]
    device: Option<StoredDevice>,
    owner_acts: Option<Json<Vec<OwnerAct>>>,
    /// The open Dailies that the player has posted, as `daily_prefix` names them.
    posted: Option<String>,
}

const IDENTIFY: Query<(&str, Day, Day), KeyHolder> = Query::new(
    "select p.id, p.public_id, p.name, p.named_on, p.hidden, p.owner_acts,
       d.public_id as device_id, d.name as device_name, d.last_seen, d.erased,
       (select string_agg(replace(claim, p.public_id, ''), ' ') from scores
        where player_id = p.id and day between $2 and $3) as posted
     from (select 1 as one) always
       left join devices d on d.key_hash = unhex($1)
       left join players p on p.id = (select player_id from keys where key_hash = unhex($1))",
);

/// A post may have made the player since the transaction looked.
const ENROL: Statement<(&str, &str, &str, Day)> = Statement::new(
    "insert into players (key_hash, public_id, name, named_on) values (unhex($1), $2, $3, $4) on conflict do nothing",
);

impl Actor {
    pub fn is_unlinked(&self) -> bool {
        self.device.is_some() && self.person.is_none()
    }

    pub fn was_erased(&self) -> bool {
        self.is_unlinked() && self.device.as_ref().is_some_and(|device| device.erased)
    }

    /// An unlinked key can only read, as a stranger, and use a code.
    pub fn linked(self) -> Result<Self, ApiError> {
        if self.is_unlinked() { Err(ApiError::unlinked(self.was_erased())) } else { Ok(self) }
    }

    pub fn visible(self) -> Result<Self, ApiError> {
        if self.person.as_ref().is_some_and(|person| person.hidden) { Err(ApiError::hidden()) } else { Ok(self) }
    }

    pub fn existing(&self) -> Result<&Person, ApiError> {
        self.person.as_ref().ok_or_else(ApiError::no_player_yet)
    }
}

impl<H: Host> Exchange<'_, H> {
    pub async fn identify(&self, database: &impl Connection, mut key: Key) -> Result<Actor, ApiError> {
        let now = self.request.now_seconds();
        let (first, last) = open_days(now).into_inner();
        let KeyHolder { person, device, owner_acts, posted } =
            IDENTIFY.one(database, (&key.hash(), first, last)).await?;
        person.iter().for_each(|person| key.act_as(&person.public_id));
        let posted: Vec<_> = posted.iter().flat_map(|posted| posted.split(' ')).map(str::to_owned).collect();
        let viewer = Viewer::new(person.as_ref().map(|person| person.public_id.clone()), &posted, now);
        Ok(Actor { key, person, viewer, owner_acts: recent_acts(owner_acts, self.request.now_ms), device })
    }

    pub async fn actor(&self, database: &impl Connection) -> Result<Actor, ApiError> {
        self.identify(database, self.key()?).await?.linked()
    }

    pub async fn viewer_of(&self, key: Option<Key>) -> Result<Viewer, ApiError> {
        match key {
            Some(key) => Ok(self.identify(self.database(), key).await?.viewer),
            None => Ok(Viewer::new(None, &[], self.request.now_seconds())),
        }
    }

    /// A transaction that holds the caller's player. Who that is can no longer change once it has been read.
    pub async fn begin_as_caller(&self) -> Result<TransactionOf<H>, ApiError> {
        let key = self.key()?;
        Ok(self.database().begin(Lock::Player { key_hash: key.hash(), first_id: key.device_id() }).await?)
    }

    /// Charges a new row, and gives the id of the player who is to have it. `name` counts only if they have to be made.
    pub async fn enrol(
        &self,
        transaction: &impl Transaction,
        actor: &Actor,
        name: Option<&str>,
    ) -> Result<i64, ApiError> {
        let meters = self.meters();
        if let Some(person) = &actor.person {
            return self.charge(transaction, meters.new_row()).await.map(|()| person.id);
        }
        let name = first_name(&actor.key, name)?;
        let charges = vec![meters.address_rate(2), meters.new_player(), meters.stored_bytes("")];
        self.charge(transaction, charges).await?;
        ENROL.run(transaction, (&actor.key.hash(), &actor.key.player_id(), &name, self.today())).await?;
        Ok(PERSON.one(transaction, &actor.key.player_id()).await?.id)
    }
}

pub fn first_name(key: &Key, asked: Option<&str>) -> Result<String, ApiError> {
    asked.map_or_else(|| Ok(key.guest_name()), name::clean)
}
