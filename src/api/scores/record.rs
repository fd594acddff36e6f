//! `GET /api/scores/{id}`.

use serde::Deserialize;

use super::claim::language_of;
use crate::api::database::{Query, flag};
use crate::api::error::ApiError;
use crate::api::host::Host;
use crate::api::http::exchange::Exchange;
use crate::api::http::message::{Answer, Response};
use crate::api::wire::Code;
use crate::engine::{Language, Record, parse_seed};

#[derive(Deserialize)]
pub struct StoredRecord {
    rules: u32,
    mode: String,
    seed: String,
    #[serde(rename = "edition", deserialize_with = "language_of")]
    lang: Language,
    log: Option<String>,
    /// Whether its player is.
    #[serde(deserialize_with = "flag")]
    hidden: bool,
}

pub const RECORD: Query<i64, StoredRecord> = Query::new(
    "select rules, edition, mode, cast(seed as text) as seed, log, hidden
     from scores join players on players.id = player_id left join logs on score_id = scores.id where scores.id = $1",
);

impl<H: Host> Exchange<'_, H> {
    pub async fn record(&self) -> Answer {
        let (id, key) = (self.score_id()?, self.optional_key()?);
        let record = replayable(RECORD.first(self.database(), id).await?.filter(|stored| !stored.hidden))?;
        if record.mode.is_daily() {
            self.viewer_of(key).await?.check_may_watch(&record)?;
        }
        Ok(Response::json(200, &record))
    }

    pub fn score_id(&self) -> Result<i64, ApiError> {
        self.part("id").parse().map_err(|_| ApiError::no_such_result())
    }
}

pub fn replayable(stored: Option<StoredRecord>) -> Result<Record, ApiError> {
    let StoredRecord { rules, mode, seed, lang, log, .. } = stored.ok_or_else(ApiError::no_such_result)?;
    let log = log.ok_or_else(|| Code::LogNotKept.because("Only a player's best game can be replayed."))?;
    Ok(Record { rules, mode: mode.parse()?, seed: parse_seed(&seed)?, lang, log })
}
