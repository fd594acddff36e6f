//! `GET /api/health`.

use super::exchange::Exchange;
use super::host::Host;
use super::http::{Answer, Response};
use crate::scores::Code;
use crate::scores::database::Call;

impl<H: Host> Exchange<'_, H> {
    pub(super) async fn health(&self) -> Answer {
        self.host.call(Call::Health {}).await?;
        let writable = self.api.write_check.is_writable(self.host, self.request.now_ms).await;
        if !writable && self.request.parameter("strict").is_some_and(|strict| strict != "0") {
            return Err(Code::Unavailable.because("The database takes no writes. It may be full or read-only."));
        }
        Ok(Response::json(200, &serde_json::json!({ "status": "ok", "writable": writable })))
    }
}
