//! `GET /api/health`.

use crate::api::database::{Id, Lock, Pool, Query, Statement, Transaction, Unavailable};
use crate::api::host::Host;
use crate::api::http::exchange::Exchange;
use crate::api::http::message::{Answer, Response};
use crate::api::wire::Code;

const ANY_PLAYER: Query<(), Id> = Query::new("select id from players where id = 1");
/// The value always changes, since SQLite skips a write that would change nothing.
const PROBE: Statement<()> = Statement::new(
    "insert into marks (name, value) values ('probes', 1) on conflict (name) do update set value = marks.value + 1",
);

impl<H: Host> Exchange<'_, H> {
    pub async fn health(&self) -> Answer {
        ANY_PLAYER.all(self.database(), ()).await?;
        let writable = self.is_writable().await;
        if !writable && self.request.has_flag("strict") {
            return Err(Code::Unavailable.because("The database takes no writes. It may be full or read-only."));
        }
        Ok(Response::json(200, &serde_json::json!({ "status": "ok", "writable": writable })))
    }

    async fn is_writable(&self) -> bool {
        let (check, now_ms) = (&self.api.write_check, self.request.now_ms);
        if let Some(verdict) = check.recent_verdict(now_ms) {
            return verdict;
        }
        let probed = self.probe().await.inspect_err(|Unavailable(cause)| self.host.log_failure(cause));
        probed.inspect(|()| check.note_probe_passed(now_ms)).is_ok()
    }

    async fn probe(&self) -> Result<(), Unavailable> {
        let transaction = self.database().begin(Lock::Nothing).await?;
        PROBE.run(&transaction, ()).await?;
        transaction.commit().await
    }
}
