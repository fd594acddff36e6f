//! `POST /api/scores/{id}/report` and `POST /api/groups/{id}/report`. Each player counts once.

use crate::api::database::{Count, Query, Statement, Transaction};
use crate::api::error::ApiError;
use crate::api::host::Host;
use crate::api::http::exchange::Exchange;
use crate::api::http::message::{Answer, Response};
use crate::api::players::key::Key;
use crate::api::players::name;
use crate::api::wire::Report;

/// The reporter's earlier reports of a score. There is no row for one that cannot be seen.
const REPORTS_OF_SCORE: Query<(i64, &str), Count> = Query::new(
    "select (select count(*) from reports where score_id = $1 and reporter = $2) as count
     from scores join players on players.id = player_id where scores.id = $1 and not hidden",
);
const REPORT_SCORE: Statement<(i64, &str, &str)> = Statement::new(
    "insert into reports (score_id, reporter, reason) values ($1, $2, $3)
     on conflict (score_id, reporter) do update set reason = $3 where $3 <> ''",
);
const QUEUE_AGAIN: Statement<i64> = Statement::new("delete from dismissals where score_id = $1");
const REPORTS_OF_GROUP: Query<(i64, &str), Count> =
    Query::new("select count(*) as count from group_reports where group_id = $1 and reporter = $2");
const REPORT_GROUP: Statement<(i64, &str, &str)> = Statement::new(
    "insert into group_reports (group_id, reporter, reason) values ($1, $2, $3)
     on conflict (group_id, reporter) do update set reason = $3 where $3 <> ''",
);

impl<H: Host> Exchange<'_, H> {
    pub async fn report_score(&self) -> Answer {
        let transaction = self.begin_as_caller().await?;
        let (key, id) = (self.actor(&transaction).await?.key, self.score_id()?);
        let (reporter, reason) = (key.player_id(), self.charged_reason(&transaction, &key).await?);
        let earlier =
            REPORTS_OF_SCORE.first(&transaction, (id, &reporter)).await?.ok_or_else(ApiError::no_such_result)?;
        REPORT_SCORE.run(&transaction, (id, &reporter, &reason)).await?;
        QUEUE_AGAIN.run(&transaction, id).await?;
        transaction.commit().await?;
        Ok(reported(earlier, reason))
    }

    pub async fn report_group(&self) -> Answer {
        let transaction = self.begin_as_caller().await?;
        let own = self.lock_own_group(&transaction).await?;
        let (reporter, reason) = (own.actor.key.player_id(), self.charged_reason(&transaction, &own.actor.key).await?);
        let earlier = REPORTS_OF_GROUP.one(&transaction, (own.group.id, &reporter)).await?;
        REPORT_GROUP.run(&transaction, (own.group.id, &reporter, &reason)).await?;
        transaction.commit().await?;
        Ok(reported(earlier, reason))
    }

    async fn charged_reason(&self, transaction: &impl Transaction, key: &Key) -> Result<String, ApiError> {
        let (reason, meters) = (name::clean_reason(&self.body::<Report>()?.reason)?, self.meters());
        let charges = vec![meters.player_rate(key), meters.address_rate(1), meters.stored_bytes(&reason)];
        self.charge(transaction, charges).await.map(|()| reason)
    }
}

fn reported(earlier: Count, reason: String) -> Response {
    Response::json(if earlier.count == 0 { 201 } else { 200 }, &Report { reason })
}
