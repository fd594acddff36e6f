//! `POST` and `GET /api/groups/{id}/results/{result}/mend`: winning another member's lost Daily from one of its moves.

use serde::Deserialize;

use super::member::OwnGroup;
use super::open_result::OpenResult;
use super::responses::Responses;
use crate::api::database::{Connection, Count, Json, Query, Statement, Transaction};
use crate::api::error::ApiError;
use crate::api::http::exchange::Exchange;
use crate::api::http::message::{Answer, Response};
use crate::api::scores::claim::daily_prefix;
use crate::api::scores::record::{RECORD, replayable};
use crate::api::wire::ranked::check_record;
use crate::api::{Code, Host, NewMend};
use crate::engine::words::Dictionary;
use crate::engine::{Actions, Day, Record, Status};

/// The group, the week, the result, who mends it, whose it is, the time, the actions taken back and the winning game.
type MendRow<'a> = (i64, Day, i64, i64, i64, i64, usize, Json<&'a Record>);

#[derive(Deserialize)]
struct MendedGame {
    record: Json<Record>,
}

const POSTED: Query<&str, Count> = Query::new("select count(*) as count from scores where claim = $1");
const ADD_MEND: Statement<MendRow> = Statement::new(
    "insert into mends (group_id, week, result_id, player_id, owner_id, time_ms, taken_back, record)
     values ($1, $2, $3, $4, $5, $6, $7, $8)
     on conflict (group_id, week, result_id, player_id) do update
     set time_ms = excluded.time_ms, taken_back = excluded.taken_back, record = excluded.record
     where excluded.taken_back < mends.taken_back",
);
const STANDING: Query<(i64, i64), MendedGame> = Query::new(
    "select record from mends join people mender on mender.id = player_id join people loser on loser.id = owner_id
     where group_id = $1 and result_id = $2 and not mender.hidden and not loser.hidden
     order by taken_back, time_ms, player_id limit 1",
);

impl<H: Host> Exchange<'_, H> {
    /// Gives the mend that stands, which may be an earlier and no worse one.
    pub async fn mend(&self) -> Answer {
        let database = self.database();
        let result = self.mendable(database, &self.own_group(database).await?).await?;
        let NewMend { log } = self.body()?;
        let lost = replayable(RECORD.first(database, result.id).await?)?;
        let won = lost.with_log(log.trim());
        check_record(&won, self.api.settings.action_limit(won.mode.kind()))?;
        self.charge(database, vec![self.meters().address_rate(1)]).await?;
        let won = self.host.compute(move || check_win(&won).map(|()| won)).await??;

        // No lock was held for the replay, so the group may have changed.
        let transaction = self.begin_as_caller().await?;
        let own = self.lock_own_group(&transaction).await?;
        let OpenResult { id, player_id, day, .. } = self.mendable(&transaction, &own).await?;
        self.charge(&transaction, vec![self.meters().stored_bytes(&won.log)]).await?;
        let (group_id, week, now_ms) = (own.group.id, day.monday(), self.request.now_ms);
        let row = (group_id, week, id, own.own_id, player_id, now_ms, taken_back(&lost.log, &won.log), Json(&won));
        ADD_MEND.run(&transaction, row).await?;
        let responses = Responses::of(&transaction, group_id, week, own.own_id).await?;
        transaction.commit().await?;
        Ok(Response::json(200, &responses.mend(id as u64, &own.actor.viewer)))
    }

    pub async fn mended_record(&self) -> Answer {
        let own = self.own_group(self.database()).await?;
        let standing = STANDING.first(self.database(), (own.group.id, self.result_id()?)).await?;
        let Json(record) = standing.ok_or_else(|| Code::NotFound.because("This result has no mend."))?.record;
        own.actor.viewer.check_may_watch(&record)?;
        Ok(Response::json(200, &record))
    }

    /// It is asked before any replay, whose refusals would tell of the puzzle.
    async fn mendable(&self, database: &impl Connection, own: &OwnGroup) -> Result<OpenResult, ApiError> {
        let result = self.open_result(database, own).await?;
        let claim = daily_prefix(result.mode, result.lang, result.day) + &own.actor.key.player_id();
        if result.won {
            Err(Code::NotLost.because("This game was not lost, so there is nothing to mend."))
        } else if POSTED.one(database, &claim).await?.count == 0 {
            Err(Code::DailyNotPosted.because("Only a member who has finished this Daily can mend it."))
        } else {
            Ok(result)
        }
    }
}

fn check_win(record: &Record) -> Result<(), ApiError> {
    match record.replay(Dictionary::bundled_for(record.mode.kind()).as_ref())?.status() {
        Status::Won => Ok(()),
        Status::Playing | Status::Lost => {
            Err(Code::NotAWin.because("A mend must win the game, and this log does not."))
        }
    }
}

/// The lost game's actions after the last that both games share.
fn taken_back(lost: &str, won: &str) -> usize {
    Actions::new(lost).count() - Actions::shared(lost, won)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn whole_actions_are_taken_back() {
        assert_eq!([taken_back("LLRG", "LLRU3"), taken_back("LLRG", "RLRG"), taken_back("LLRG", "LUR")], [1, 4, 3]);
        assert_eq!(taken_back("W010203W040506G", "W010203W04050607"), 2);
    }
}
