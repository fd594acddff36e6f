//! `GET /api/scores/{id}` and `POST /api/scores/{id}/report`.

use super::exchange::Exchange;
use super::host::Host;
use super::http::{Answer, Response};
use crate::engine::{Record, parse_seed};
use crate::scores::database::{Call, StoredRecord, WithCaller};
use crate::scores::policy::name;
use crate::scores::policy::viewer::Viewer;
use crate::scores::{Code, Denial, Report};

impl<H: Host> Exchange<'_, H> {
    pub(super) async fn record(&self, id: &str) -> Answer {
        let (id, key, now) = (parse_id(id)?, self.optional_key()?, self.request.now_seconds());
        let call = Call::Record { id, caller: Viewer::caller(key.as_ref(), now) };
        let WithCaller::<StoredRecord> { own_id, posted, found } = self.read(call, 0).await?;
        let record = replayable_record(found.filter(|stored| !stored.hidden))?;
        // For as long as a copy could be posted, it would also spoil the puzzle.
        if record.puzzle().is_some_and(|day| Viewer::new(own_id, &posted, now).has_yet_to_post(record.mode, day)) {
            return Err(Code::DailyNotPosted.because("Finish and post this Daily first, and then you can watch it."));
        }
        Ok(Response::json(200, &record))
    }

    pub(super) async fn report(&self, id: &str) -> Answer {
        let (key, id) = (self.actor().await?.key, parse_id(id)?);
        let reason = name::clean_reason(&self.body::<Report>()?.reason)?;
        let meters = self.meters();
        let charges = vec![meters.player_rate(&key), meters.address_rate(1), meters.stored_bytes(&reason)];
        let call = Call::Report { meters: charges, id, reporter: key.player_id(), reason: reason.clone() };
        let is_first: bool = self.write(call).await?.ok_or_else(Denial::no_such_result)?;
        Ok(Response::json(if is_first { 201 } else { 200 }, &Report { reason }))
    }
}

pub fn parse_id(text: &str) -> Result<i64, Denial> {
    text.parse().map_err(|_| Denial::no_such_result())
}

pub fn replayable_record(stored: Option<StoredRecord>) -> Result<Record, Denial> {
    let StoredRecord { rules, mode, seed, log, .. } = stored.ok_or_else(Denial::no_such_result)?;
    let log = log.ok_or_else(|| Code::LogNotKept.because("Only a player's best game can be replayed."))?;
    Ok(Record { rules, mode: mode.parse()?, seed: parse_seed(&seed)?, log })
}
