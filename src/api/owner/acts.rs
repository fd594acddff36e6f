//! What the owner can do. The player whom it concerns is told.

use serde::Deserialize;

use super::moderator::Moderator;
use crate::api::database::{Connection, Id, Lock, Pool, Query, Statement, Transaction};
use crate::api::error::ApiError;
use crate::api::groups::group::{Group, NAMED_GROUP, RENAME_GROUP};
use crate::api::groups::{responses, tables};
use crate::api::players::key::guest_name_of;
use crate::api::players::name::clean_group_name;
use crate::api::players::person::{PERSON, Person, RENAME, SET_HIDDEN};
use crate::api::scores::standings::{DROP_UNPLACED_LOGS, FILL_PLACES, PASS_WORD_ON};
use crate::api::wire::{Act, Code, NamedGroup, PublicPlayer};
use crate::engine::Day;

#[derive(Deserialize)]
struct Posted {
    #[serde(flatten)]
    author: Person,
    claim: String,
    mode: String,
    seed: String,
    day: Day,
}

#[derive(Deserialize)]
struct RareWord {
    rare_word: Option<String>,
}

const POSTED: Query<i64, Posted> = Query::new(
    "select people.*, claim, mode, cast(seed as text) as seed, day
     from scores join people on people.id = player_id where scores.id = $1",
);
const CLOSE_CLAIM: Statement<(&str, Day)> = Statement::new(
    "insert into closed_claims (claim, day) values ($1, $2) on conflict (claim) do update set player_id = null",
);
const DELETE_CLAIM: Query<&str, RareWord> = Query::new("delete from scores where claim = $1 returning rare_word");
const DISMISS: Statement<i64> = Statement::new("insert into dismissals (score_id) values ($1) on conflict do nothing");
const DISMISS_GROUP: Statement<i64> = Statement::new("delete from group_reports where group_id = $1");
/// Those who hold a rare word that this player has found too.
const RIVAL_FINDERS: Query<i64, Id> = Query::new(
    "select distinct found.player_id as id from scores found
     where rare_word in (select rare_word from scores where player_id = $1) and found.player_id <> $1 and exists (
       select 1 from standings
       where player_id = found.player_id and score_id = found.id and board like 'stack-rare%')",
);

impl<D: Pool> Moderator<'_, D> {
    /// Deletes every post of the game. The player's next best takes its place, and its rare word passes on.
    pub async fn remove(&self, id: i64) -> Result<PublicPlayer, ApiError> {
        let transaction = self.database.begin(Lock::Everything).await?;
        let Posted { author, claim, mode, seed, day } = posted(&transaction, id).await?;
        CLOSE_CLAIM.run(&transaction, (&claim, day)).await?;
        let deleted = DELETE_CLAIM.all(&transaction, &claim).await?;
        FILL_PLACES.run(&transaction, author.id).await?;
        let words = deleted.iter().filter_map(|score| score.rare_word.as_deref()).collect();
        PASS_WORD_ON.run_each(&transaction, words).await?;
        tables::strike_result(&transaction, author.id, day.monday(), id as u64).await?;
        responses::strike_result(&transaction, author.id, id).await?;
        author.tell(&transaction, Act::Removed, Some((mode, seed)), self.now_ms).await?;
        transaction.commit().await?;
        Ok(author.to_player())
    }

    /// Takes a result out of the queue until its next report.
    pub async fn dismiss(&self, id: i64) -> Result<PublicPlayer, ApiError> {
        let transaction = self.database.begin(Lock::Everything).await?;
        let author = posted(&transaction, id).await?.author;
        DISMISS.run(&transaction, id).await?;
        transaction.commit().await?;
        Ok(author.to_player())
    }

    pub async fn reset_name(&self, player: &str) -> Result<PublicPlayer, ApiError> {
        let transaction = self.database.begin(Lock::Everything).await?;
        let (person, name) = (person(&transaction, player).await?, guest_name_of(player));
        if person.name != name {
            RENAME.run(&transaction, (person.id, &name, self.today())).await?;
            person.tell(&transaction, Act::NameReset, None, self.now_ms).await?;
        }
        transaction.commit().await?;
        Ok(PublicPlayer { name, ..person.to_player() })
    }

    pub async fn hide(&self, player: &str) -> Result<PublicPlayer, ApiError> {
        let transaction = self.database.begin(Lock::Everything).await?;
        let person = person(&transaction, player).await?;
        if !person.hidden {
            SET_HIDDEN.run(&transaction, (person.id, true)).await?;
            person.tell(&transaction, Act::Hidden, None, self.now_ms).await?;
        }
        transaction.commit().await?;
        Ok(person.to_player())
    }

    /// Whoever gives a rare word back gets back any that they let go for it.
    pub async fn restore(&self, player: &str) -> Result<PublicPlayer, ApiError> {
        let transaction = self.database.begin(Lock::Everything).await?;
        let person = person(&transaction, player).await?;
        if person.hidden {
            let rivals = RIVAL_FINDERS.all(&transaction, person.id).await?.iter().map(|rival| rival.id).collect();
            SET_HIDDEN.run(&transaction, (person.id, false)).await?;
            FILL_PLACES.run_each(&transaction, rivals).await?;
            DROP_UNPLACED_LOGS.run(&transaction, person.id).await?;
            person.tell(&transaction, Act::Restored, None, self.now_ms).await?;
        }
        transaction.commit().await?;
        Ok(person.to_player())
    }

    /// That settles its reports too.
    pub async fn rename_group(&self, id: &str, name: &str) -> Result<NamedGroup, ApiError> {
        let (name, transaction) = (clean_group_name(name)?, self.database.begin(Lock::Everything).await?);
        let group = group(&transaction, id).await?;
        RENAME_GROUP.run(&transaction, (group.id, &name, self.today())).await?;
        DISMISS_GROUP.run(&transaction, group.id).await?;
        if let Some(host) = group.host.as_ref().filter(|_| name != group.name) {
            person(&transaction, host).await?.tell(&transaction, Act::GroupRenamed, None, self.now_ms).await?;
        }
        transaction.commit().await?;
        Ok(NamedGroup { id: group.public_id, name })
    }

    pub async fn dismiss_group(&self, id: &str) -> Result<NamedGroup, ApiError> {
        let transaction = self.database.begin(Lock::Everything).await?;
        let group = group(&transaction, id).await?;
        DISMISS_GROUP.run(&transaction, group.id).await?;
        transaction.commit().await?;
        Ok(NamedGroup { id: group.public_id, name: group.name })
    }

    fn today(&self) -> Day {
        Day::at_unix_seconds(self.now_ms / 1000)
    }
}

async fn posted(database: &impl Connection, id: i64) -> Result<Posted, ApiError> {
    POSTED.first(database, id).await?.ok_or_else(ApiError::no_such_result)
}

async fn person(database: &impl Connection, id: &str) -> Result<Person, ApiError> {
    PERSON.first(database, id).await?.ok_or_else(|| Code::UnknownPlayer.because(format!("No player has the id {id}.")))
}

async fn group(database: &impl Connection, id: &str) -> Result<Group, ApiError> {
    NAMED_GROUP.first(database, id).await?.ok_or_else(|| Code::NotFound.because(format!("No group has the id {id}.")))
}
