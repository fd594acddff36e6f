//! Making one player part of another, when their last device links. All that was public passes to the heir.

use super::person::{DELETE_PLAYER, Person, SET_HIDDEN};
use crate::api::database::{Id, Query, Statement, Transaction, Unavailable};
use crate::api::groups::{responses, seats, tables};
use crate::api::scores::standings::{DELETE_SCORE, DROP_UNPLACED_LOGS};
use crate::engine::Day;

/// The merged player's id and the heir's, and then their public ids, which a claim on a Daily ends in.
type Both<'a> = (i64, i64, &'a str, &'a str);

/// A player has one go at a Daily, and the first stands, even if it has been removed.
const SECOND_GOES: Query<Both, Id> = Query::new(
    "select case when closed.claim is null and (own.posted_at, own.id) < (other.posted_at, other.id)
       then other.id else own.id end as id
     from scores own
       left join scores other on other.claim = replace(own.claim, $3, $4)
       left join closed_claims closed on closed.claim = replace(own.claim, $3, $4)
     where own.player_id = $1 and own.day > 0 and (other.id is not null or closed.claim is not null)",
);
const HELD_WORDS: Query<i64, Id> = Query::new(
    "select distinct score_id as id, sort_key from standings where player_id = $1 and board like 'stack-rare%'
     order by sort_key, score_id",
);
const PASS_ON: [Statement<Both>; 8] = [
    Statement::new(
        "insert into closed_claims (claim, day)
         select replace(claim, $3, $4), day from closed_claims where day > 0 and claim like '%/' || $3
         on conflict do nothing",
    ),
    Statement::new("delete from closed_claims where day > 0 and claim like '%/' || $3"),
    Statement::new("update closed_claims set player_id = $2 where player_id = $1"),
    Statement::new("delete from standings where player_id = $1"),
    Statement::new(
        "update scores set player_id = $2, claim = case when day > 0 then replace(claim, $3, $4) else claim end
         where player_id = $1",
    ),
    Statement::new(
        "insert into candidates select * from entries where player_id = $2 and board not like 'stack-rare%'
         order by sort_key, score_id",
    ),
    Statement::new(
        "update reports set reporter = $4
         where reporter = $3 and score_id not in (select score_id from reports where reporter = $4)",
    ),
    Statement::new(
        "update group_reports set reporter = $4
         where reporter = $3 and group_id not in (select group_id from group_reports where reporter = $4)",
    ),
];
const OFFER_WORD: Statement<i64> =
    Statement::new("insert into candidates select * from entries where score_id = $1 and board like 'stack-rare%'");
/// What a player has reported is known by their public id, so it does not go with their row.
pub const WITHDRAW_REPORTS: [Statement<&str>; 2] = [
    Statement::new("delete from reports where reporter = $1"),
    Statement::new("delete from group_reports where reporter = $1"),
];

/// The transaction holds `Lock::Everything`. `week` is the one that the caller is in.
pub async fn merge_player(
    transaction: &impl Transaction,
    merged: &Person,
    heir: &Person,
    week: Day,
    now_seconds: i64,
) -> Result<(), Unavailable> {
    for person in [merged, heir] {
        tables::settle_groups_of(transaction, person.id, now_seconds).await?;
    }
    // Their rare words then pass to the next finders.
    if heir.hidden {
        SET_HIDDEN.run(transaction, (merged.id, true)).await?;
    }
    let both = (merged.id, heir.id, merged.public_id.as_str(), heir.public_id.as_str());
    let ids = |rows: Vec<Id>| rows.into_iter().map(|row| row.id).collect::<Vec<_>>();
    DELETE_SCORE.run_each(transaction, ids(SECOND_GOES.all(transaction, both).await?)).await?;
    let words = ids(HELD_WORDS.all(transaction, merged.id).await?);
    Statement::run_all(PASS_ON, transaction, both).await?;
    OFFER_WORD.run_each(transaction, words).await?;
    if !heir.hidden {
        DROP_UNPLACED_LOGS.run(transaction, heir.id).await?;
    }
    Statement::run_all(WITHDRAW_REPORTS, transaction, &merged.public_id).await?;
    seats::pass_on(transaction, merged.id, heir.id, week).await?;
    tables::pass_on(transaction, merged.id, heir.id).await?;
    responses::pass_on(transaction, merged.id, heir.id).await?;
    DELETE_PLAYER.run(transaction, merged.id).await
}
