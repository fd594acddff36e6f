//! `POST /api/me/codes` and `POST /api/me/devices`: making a code, and linking a key by one.

use serde::Deserialize;

use super::actor::Actor;
use super::merge::merge_player;
use super::person::Person;
use crate::api::database::{Connection, Count, Lock, Pool, Query, Statement, Transaction, flag};
use crate::api::error::ApiError;
use crate::api::host::Host;
use crate::api::http::exchange::Exchange;
use crate::api::http::message::{Answer, Response};
use crate::api::secret::{code_hash, new_code};
use crate::api::wire::{Code, CodeKind, DeviceCode, LINK_CODE_MINUTES, NewCode};
use crate::engine::Day;

/// For so long a spent code can be told from a wrong one.
const SPENT_CODE_KEPT_MS: i64 = Day::MILLISECONDS;

#[derive(Deserialize)]
struct StoredCode {
    #[serde(flatten)]
    owner: Person,
    /// A recovery code has none.
    expires_ms: Option<i64>,
    #[serde(deserialize_with = "flag")]
    used: bool,
}

const FORGET_SPENT: Statement<i64> = Statement::new("delete from codes where expires_ms < $1");
const FORGET_RECOVERY: Statement<i64> = Statement::new("delete from codes where player_id = $1 and expires_ms is null");
const ADD_CODE: Statement<(&str, i64, Option<i64>)> =
    Statement::new("insert into codes (code_hash, player_id, expires_ms) values (unhex($1), $2, $3)");
const FIND_CODE: Query<&str, StoredCode> = Query::new(
    "select people.*, expires_ms, used from codes join people on id = player_id where code_hash = unhex($1)",
);
const USE_CODE: Statement<&str> =
    Statement::new("update codes set used = true where code_hash = unhex($1) and expires_ms is not null");
const DEVICE_COUNT: Query<i64, Count> = Query::new("select count(*) as count from devices where player_id = $1");

impl<H: Host> Exchange<'_, H> {
    pub async fn make_code(&self) -> Answer {
        let transaction = self.begin_as_caller().await?;
        let actor = self.actor(&transaction).await?;
        let NewCode { kind, player_name } = self.body()?;
        let player_id = self.enrol(&transaction, &actor, player_name.as_deref()).await?;
        match actor.device {
            Some(_) => self.note_seen(&transaction, &actor.key).await?,
            None => self.add_device(&transaction, &actor.key, player_id).await?,
        }

        let (code, now_ms) = (new_code(kind, &self.request.random), self.request.now_ms);
        FORGET_SPENT.run(&transaction, now_ms - SPENT_CODE_KEPT_MS).await?;
        if kind == CodeKind::Recovery {
            FORGET_RECOVERY.run(&transaction, player_id).await?;
        }
        let expires_ms = (kind == CodeKind::Link).then_some(now_ms + i64::from(LINK_CODE_MINUTES) * 60_000);
        ADD_CODE.run(&transaction, (&code_hash(&code), player_id, expires_ms)).await?;
        transaction.commit().await?;
        Ok(Response::json(201, &DeviceCode { code }))
    }

    /// The code is tried before the transaction too, so that wrong ones hold up nobody.
    pub async fn link_device(&self) -> Answer {
        let (key, database) = (self.key()?, self.database());
        let code_hash = code_hash(&self.body::<DeviceCode>()?.code);
        let actor = self.identify(database, key).await?.visible()?;
        let code = match self.good_code(database, &code_hash, &actor).await {
            Err(error) if error.code != Code::Unavailable => {
                self.charge(database, self.meters().wrong_code()).await?;
                return Err(error);
            }
            code => code?,
        };
        // Before any other work, so that past a limit the time taken says nothing about the code.
        self.charge(database, self.meters().right_code(code.expires_ms.is_none())).await?;
        let owner = if is_owner(&actor, &code) { code.owner } else { self.link(&code_hash).await? };
        Ok(Response::json(200, &owner.to_player()))
    }

    /// A former player who is left with no device becomes part of the code's.
    async fn link(&self, code_hash: &str) -> Result<Person, ApiError> {
        let transaction = self.database().begin(Lock::Everything).await?;
        let actor = self.identify(&transaction, self.key()?).await?.visible()?;
        let code = self.good_code(&transaction, code_hash, &actor).await?;
        if is_owner(&actor, &code) {
            return Ok(code.owner);
        }
        self.charge(&transaction, self.meters().new_row()).await?;
        USE_CODE.run(&transaction, code_hash).await?;
        self.add_device(&transaction, &actor.key, code.owner.id).await?;
        if let Some(former) = &actor.person
            && DEVICE_COUNT.one(&transaction, former.id).await?.count == 0
        {
            merge_player(&transaction, former, &code.owner, self.own_week(&actor), self.request.now_seconds()).await?;
        }
        transaction.commit().await?;
        Ok(code.owner)
    }

    /// A device that is already the code's player may repeat itself, in case it missed the answer.
    async fn good_code(&self, database: &impl Connection, hash: &str, actor: &Actor) -> Result<StoredCode, ApiError> {
        match FIND_CODE.first(database, hash).await? {
            None => Err(Code::WrongCode.because("That is not a current code. Check it, and try again.")),
            Some(code) if code.used && !is_owner(actor, &code) => {
                Err(Code::UsedCode.because("That code has been used. Make another."))
            }
            Some(StoredCode { expires_ms: Some(expiry), .. }) if expiry <= self.request.now_ms => {
                Err(Code::ExpiredCode.because("That code is over ten minutes old. Make another."))
            }
            Some(code) => Ok(code),
        }
    }
}

fn is_owner(actor: &Actor, code: &StoredCode) -> bool {
    actor.person.as_ref().is_some_and(|person| person.id == code.owner.id)
}
