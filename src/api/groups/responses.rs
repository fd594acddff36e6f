//! What members have done with each other's results: their reactions and their mends.

use std::collections::HashMap;

use serde::Deserialize;

use crate::api::database::{Connection, Query, Statement, Transaction, Unavailable};
use crate::api::players::person::Person;
use crate::api::viewer::Viewer;
use crate::api::{Mend, Reaction};
use crate::engine::Day;

/// A reaction has an `emoji`, and a mend has `taken_back`.
#[derive(Deserialize)]
pub struct StoredResponse {
    #[serde(flatten)]
    pub by: Person,
    pub result_id: u64,
    pub time_ms: i64,
    pub emoji: Option<String>,
    taken_back: Option<u32>,
}

/// The group, the week and the caller. Of the week before, it has only those on the caller's own results.
const RESPONSES: Query<(i64, Day, i64), StoredResponse> = Query::new(
    "select people.*, result_id, time_ms, emoji, taken_back from (
       select group_id, week, result_id, player_id, owner_id, time_ms, emoji, null as taken_back from reactions
       union all
       select group_id, week, result_id, player_id, owner_id, time_ms, null, taken_back from mends) responses
     join people on id = player_id
     where group_id = $1 and week between $2 - 7 and $2 and (week = $2 or owner_id = $3) and not hidden
     order by taken_back, time_ms, id",
);
/// The result's owner, and the result.
const STRIKE_RESULT: [Statement<(i64, i64)>; 2] = [
    Statement::new("delete from reactions where owner_id = $1 and result_id = $2"),
    Statement::new("delete from mends where owner_id = $1 and result_id = $2"),
];
const STRIKE_PLAYER: [Statement<i64>; 2] = [
    Statement::new("delete from reactions where player_id = $1 or owner_id = $1"),
    Statement::new("delete from mends where player_id = $1 or owner_id = $1"),
];
/// A merged player, and their heir. Nobody responds to their own result, or twice to another's.
const PASS_ON: [Statement<(i64, i64)>; 6] = [
    Statement::new(
        "delete from reactions where player_id in ($1, $2) and (owner_id in ($1, $2) or exists (
           select 1 from reactions other
           where (other.group_id, other.week, other.result_id) = (reactions.group_id, reactions.week, reactions.result_id)
             and other.player_id = $2 and reactions.player_id = $1))",
    ),
    Statement::new(
        "delete from mends where player_id in ($1, $2) and (owner_id in ($1, $2) or exists (
           select 1 from mends other
           where (other.group_id, other.week, other.result_id) = (mends.group_id, mends.week, mends.result_id)
             and other.player_id in ($1, $2)
             and (other.taken_back, other.time_ms, other.player_id) < (mends.taken_back, mends.time_ms, mends.player_id)))",
    ),
    Statement::new("update reactions set player_id = $2 where player_id = $1"),
    Statement::new("update reactions set owner_id = $2 where owner_id = $1"),
    Statement::new("update mends set player_id = $2 where player_id = $1"),
    Statement::new("update mends set owner_id = $2 where owner_id = $1"),
];

/// By result. Its mends are in order, the one that stands first.
pub struct Responses(HashMap<u64, Vec<StoredResponse>>);

impl Responses {
    pub async fn of(database: &impl Connection, group_id: i64, week: Day, own_id: i64) -> Result<Self, Unavailable> {
        let mut by_result: HashMap<_, Vec<_>> = HashMap::new();
        for response in RESPONSES.all(database, (group_id, week, own_id)).await? {
            by_result.entry(response.result_id).or_default().push(response);
        }
        Ok(Self(by_result))
    }

    /// Its reactions, and then the mend that stands.
    pub fn to(&self, result: u64) -> impl Iterator<Item = &StoredResponse> {
        self.all_to(result).filter(|response| response.emoji.is_some()).chain(self.standing_mend(result))
    }

    pub fn standing_mend(&self, result: u64) -> Option<&StoredResponse> {
        self.all_to(result).find(|response| response.taken_back.is_some())
    }

    pub fn mend(&self, result: u64, viewer: &Viewer) -> Option<Mend> {
        let StoredResponse { by, taken_back, .. } = self.standing_mend(result)?;
        Some(Mend { mended_by: by.public_id.clone(), mender: viewer.name_of(by), taken_back: (*taken_back)? })
    }

    pub fn reactions(&self, result: u64) -> Vec<Reaction> {
        let reaction = |StoredResponse { by, emoji, .. }: &StoredResponse| {
            Some(Reaction { player: by.public_id.clone(), emoji: emoji.clone()? })
        };
        self.all_to(result).filter_map(reaction).collect()
    }

    fn all_to(&self, result: u64) -> impl Iterator<Item = &StoredResponse> {
        self.0.get(&result).into_iter().flatten()
    }
}

/// For a result that the owner of the site has removed.
pub async fn strike_result(transaction: &impl Transaction, player_id: i64, id: i64) -> Result<(), Unavailable> {
    Statement::run_all(STRIKE_RESULT, transaction, (player_id, id)).await
}

/// Both those that a player has made, and those on their results.
pub async fn strike_player(transaction: &impl Transaction, player_id: i64) -> Result<(), Unavailable> {
    Statement::run_all(STRIKE_PLAYER, transaction, player_id).await
}

pub async fn pass_on(transaction: &impl Transaction, from: i64, heir: i64) -> Result<(), Unavailable> {
    Statement::run_all(PASS_ON, transaction, (from, heir)).await
}
