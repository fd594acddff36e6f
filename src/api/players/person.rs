//! A player as they are stored.

use serde::Deserialize;

use crate::api::database::{Json, Query, Statement, Transaction, Unavailable, flag};
use crate::api::wire::{Act, OwnerAct, PublicPlayer};
use crate::engine::Day;

/// A player is told of so many of the owner's acts, for so long.
const ACTS_KEPT: usize = 10;
const ACT_TOLD_MS: i64 = 30 * Day::MILLISECONDS;

/// A row of the view `people`.
#[derive(Clone, Debug, Deserialize)]
pub struct Person {
    pub id: i64,
    pub public_id: String,
    pub name: String,
    pub named_on: Day,
    #[serde(deserialize_with = "flag")]
    pub hidden: bool,
}

#[derive(Deserialize)]
struct Acts {
    owner_acts: Json<Vec<OwnerAct>>,
}

pub const PERSON: Query<&str, Person> = Query::new("select * from people where public_id = $1");
pub const RENAME: Statement<(i64, &str, Day)> =
    Statement::new("update players set name = $2, named_on = $3 where id = $1 and name <> $2");
/// Triggers take their rows off the boards, or place them again.
pub const SET_HIDDEN: Statement<(i64, bool)> = Statement::new("update players set hidden = $2 where id = $1");
pub const DELETE_PLAYER: Statement<i64> = Statement::new("delete from players where id = $1");
const ACTS: Query<i64, Acts> = Query::new("select owner_acts from players where id = $1");
const SET_ACTS: Statement<(i64, Json<&[OwnerAct]>)> =
    Statement::new("update players set owner_acts = $2 where id = $1");

impl Person {
    pub fn to_player(&self) -> PublicPlayer {
        PublicPlayer { player: self.public_id.clone(), name: self.name.clone() }
    }

    /// Leaves word of what the owner has done. A game is named by its mode and seed.
    pub async fn tell(
        &self,
        transaction: &impl Transaction,
        act: Act,
        game: Option<(String, String)>,
        now_ms: i64,
    ) -> Result<(), Unavailable> {
        let Json(mut acts) = ACTS.one(transaction, self.id).await?.owner_acts;
        let time_ms = acts.last().map_or(now_ms, |last| now_ms.max(last.time_ms + 1));
        let (mode, seed) = game.unzip();
        acts.push(OwnerAct { time_ms, act, mode, seed });
        SET_ACTS.run(transaction, (self.id, Json(&acts[acts.len().saturating_sub(ACTS_KEPT)..]))).await
    }
}

/// Those that a player is still told of.
pub fn recent_acts(acts: Option<Json<Vec<OwnerAct>>>, now_ms: i64) -> Vec<OwnerAct> {
    acts.unwrap_or_default().0.into_iter().filter(|act| now_ms - act.time_ms < ACT_TOLD_MS).collect()
}
