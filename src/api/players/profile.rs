//! `GET /api/players/{id}`, `GET /api/me` and `PATCH /api/me`.

use serde::Deserialize;

use super::key::parse_player_id;
use super::ledger::{EMPTY_LEDGER, tag_of};
use super::name;
use super::person::{Person, RENAME};
use crate::api::database::{Query, Transaction, flag};
use crate::api::groups::group::GROUPS_OF;
use crate::api::host::Host;
use crate::api::http::exchange::Exchange;
use crate::api::http::message::{Answer, Response};
use crate::api::wire::{Code, Me, PublicPlayer, Rename};

#[derive(Deserialize)]
struct Belongings {
    #[serde(deserialize_with = "flag")]
    has_recovery_code: bool,
    ledger_tag: Option<String>,
}

const ON_A_BOARD: Query<&str, Person> = Query::new(
    "select * from people where public_id = $1
       and (select score_id from standings where player_id = people.id limit 1) is not null",
);
const BELONGINGS: Query<i64, Belongings> = Query::new(
    "select exists (select 1 from codes where player_id = $1 and expires_ms is null) as has_recovery_code,
       (select tag from ledgers where player_id = $1) as ledger_tag",
);

impl<H: Host> Exchange<'_, H> {
    /// A player is found by any row of theirs that anyone can see.
    pub async fn player(&self) -> Answer {
        let person = ON_A_BOARD.first(self.database(), &parse_player_id(self.part("id"))?).await?;
        let person =
            person.ok_or_else(|| Code::UnknownPlayer.because("No player with this id is on the leaderboards."))?;
        let name = self.viewer_of(self.key().ok()).await?.name_of(&person);
        Ok(Response::json(200, &PublicPlayer { player: person.public_id, name }))
    }

    pub async fn me(&self) -> Answer {
        let (actor, database) = (self.seen_actor().await?, self.database());
        let person = actor.existing()?;
        let Belongings { has_recovery_code, ledger_tag } = BELONGINGS.one(database, person.id).await?;
        let groups = if person.hidden { Vec::new() } else { GROUPS_OF.all(database, person.id).await? };
        let me = Me {
            player: person.public_id.clone(),
            name: person.name.clone(),
            devices: self.devices_of(person, &actor.key).await?,
            groups: groups.iter().map(|group| group.shown_to(&actor.viewer)).collect(),
            has_recovery_code,
            ledger: ledger_tag.unwrap_or_else(|| tag_of(EMPTY_LEDGER)),
            owner_acts: actor.owner_acts.clone(),
        };
        Ok(Response::json(200, &me))
    }

    pub async fn rename(&self) -> Answer {
        let transaction = self.begin_as_caller().await?;
        let actor = self.actor(&transaction).await?;
        let name = name::clean(&self.body::<Rename>()?.name)?;
        self.charge(&transaction, vec![self.meters().address_rate(1)]).await?;
        if let Some(person) = &actor.person {
            RENAME.run(&transaction, (person.id, &name, self.today())).await?;
        }
        transaction.commit().await?;
        Ok(Response::json(200, &PublicPlayer { name, ..actor.existing()?.to_player() }))
    }
}
