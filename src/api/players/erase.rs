//! `DELETE /api/me`.

use super::actor::Actor;
use super::merge::WITHDRAW_REPORTS;
use super::person::{DELETE_PLAYER, Person};
use crate::api::database::{Lock, Pool, Statement, Transaction, Unavailable};
use crate::api::groups::{responses, seats, tables};
use crate::api::host::Host;
use crate::api::http::exchange::Exchange;
use crate::api::http::message::{Answer, Response};
use crate::api::scores::claim::open_days;
use crate::engine::Day;

/// So that the key gets no second go at them.
const CLOSE_OPEN_DAILIES: Statement<(i64, Day)> = Statement::new(
    "insert into closed_claims (claim, day) select claim, day from scores where player_id = $1 and day >= $2
     on conflict do nothing",
);
const FREE_KEY: Statement<&str> = Statement::new("delete from devices where key_hash = unhex($1)");
const MARK_KEYS_ERASED: Statement<(i64, Option<String>)> = Statement::new(
    "update devices set player_id = null, name = null, last_seen = null, erased = true
     where player_id = $1 and key_hash is distinct from unhex($2)",
);
/// All that goes with a player's row when that is deleted.
const EMPTY_PLAYER: [Statement<i64>; 5] = [
    Statement::new("delete from scores where player_id = $1"),
    Statement::new("delete from closed_claims where player_id = $1"),
    Statement::new("delete from codes where player_id = $1"),
    Statement::new("delete from ledgers where player_id = $1"),
    Statement::new("delete from former_members where player_id = $1"),
];
const MAKE_GUEST: Statement<(i64, &str)> =
    Statement::new("update players set name = $2, owner_acts = '[]' where id = $1");

impl<H: Host> Exchange<'_, H> {
    pub async fn erase(&self) -> Answer {
        // A key that has no player holds up nobody.
        let has_player = self.actor(self.database()).await?.person.is_some();
        let transaction = match has_player {
            true => self.database().begin(Lock::Everything).await?,
            false => self.begin_as_caller().await?,
        };
        let actor = self.actor(&transaction).await?;
        self.charge(&transaction, vec![self.meters().address_rate(1)]).await?;
        Statement::run_all(WITHDRAW_REPORTS, &transaction, &actor.key.player_id()).await?;
        if let Some(person) = actor.person.as_ref().filter(|_| has_player) {
            self.erase_player(&transaction, &actor, person).await?;
        }
        transaction.commit().await?;
        Ok(Response::empty())
    }

    /// A hidden player leaves their row and the caller's key behind, so that they stay hidden.
    async fn erase_player(
        &self,
        transaction: &impl Transaction,
        actor: &Actor,
        person: &Person,
    ) -> Result<(), Unavailable> {
        let (key, now) = (&actor.key, self.request.now_seconds());
        tables::settle_groups_of(transaction, person.id, now).await?;
        CLOSE_OPEN_DAILIES.run(transaction, (person.id, *open_days(now).start())).await?;
        seats::leave_all(transaction, person.id, self.own_week(actor)).await?;
        if !person.hidden && key.device_id() == person.public_id {
            FREE_KEY.run(transaction, &key.hash()).await?;
        }
        MARK_KEYS_ERASED.run(transaction, (person.id, person.hidden.then(|| key.hash()))).await?;
        if !person.hidden {
            return DELETE_PLAYER.run(transaction, person.id).await;
        }
        tables::strike_player(transaction, person.id).await?;
        responses::strike_player(transaction, person.id).await?;
        Statement::run_all(EMPTY_PLAYER, transaction, person.id).await?;
        MAKE_GUEST.run(transaction, (person.id, &key.guest_name())).await
    }
}
