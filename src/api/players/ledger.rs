//! `GET` and `PUT /api/me/ledger`. The server keeps the text, and leaves its meaning and its merging to the devices.

use serde::Deserialize;
use serde::de::IgnoredAny;
use sha2::{Digest, Sha256};

use crate::api::database::{Query, Statement, Transaction};
use crate::api::error::ApiError;
use crate::api::host::Host;
use crate::api::http::exchange::Exchange;
use crate::api::http::message::{Answer, LONG_BODY_BYTES, Response};
use crate::api::wire::{Code, MAX_LEDGER_BYTES, issued_tag};

#[derive(Deserialize)]
struct StoredLedger {
    ledger: String,
}

const LEDGER: Query<i64, StoredLedger> = Query::new("select ledger from ledgers where player_id = $1");
const SAVE: Statement<(i64, &str, &str)> = Statement::new(
    "insert into ledgers (player_id, tag, ledger) values ($1, $2, $3)
     on conflict (player_id) do update set tag = excluded.tag, ledger = excluded.ledger",
);

/// What a player has before their first `PUT`.
pub const EMPTY_LEDGER: &str = "{}";

/// With its quotes, as `ETag` has it.
pub fn tag_of(ledger: &str) -> String {
    format!("\"{}\"", hex::encode(&Sha256::digest(ledger)[..12]))
}

impl<H: Host> Exchange<'_, H> {
    pub async fn ledger(&self) -> Answer {
        let player_id = self.seen_actor().await?.existing()?.id;
        let ledger = text_of(LEDGER.first(self.database(), player_id).await?);
        let (tag, mut response) = (tag_of(&ledger), Response::json_text(200, ledger));
        response.add(&[("etag", &tag)]);
        Ok(response)
    }

    pub async fn put_ledger(&self) -> Answer {
        self.seen_actor().await?.existing()?;
        let (ledger, transaction) = (self.ledger_in_body()?, self.begin_as_caller().await?);
        let player_id = self.actor(&transaction).await?.existing()?.id;
        let former = text_of(LEDGER.first(&transaction, player_id).await?);
        match self.request.header("if-match") {
            Some(expected) if issued_tag(expected) == tag_of(&former) => {}
            Some(_) => {
                return Err(
                    Code::StaleLedger.because("Another device has changed the ledger. Fetch it, and merge again.")
                );
            }
            None => return Err(Code::IfMatchNeeded.because("Send the ledger's last `ETag` as `If-Match`.")),
        }
        let meters = vec![
            self.meters().address_rate(1 + (ledger.len() / LONG_BODY_BYTES) as u32),
            self.meters().added_bytes(ledger.len().saturating_sub(former.len())),
        ];
        self.charge(&transaction, meters).await?;
        let tag = tag_of(ledger);
        SAVE.run(&transaction, (player_id, &tag, ledger)).await?;
        transaction.commit().await?;
        Ok(Response { headers: vec![("etag", tag)], ..Response::empty() })
    }

    fn ledger_in_body(&self) -> Result<&str, ApiError> {
        let limit = MAX_LEDGER_BYTES.min(self.api.settings.body_limit());
        let Some(bytes) = self.request.body.as_ref().filter(|bytes| bytes.len() <= limit) else {
            return Err(Code::BodyTooLarge.because(format!("A ledger may have at most {limit} bytes.")));
        };
        let is_object =
            |text: &&str| text.trim_start().starts_with('{') && serde_json::from_str::<IgnoredAny>(text).is_ok();
        let text = str::from_utf8(bytes).ok().map(|text| text.trim_start_matches('\u{feff}')).filter(is_object);
        text.ok_or_else(|| Code::BadLedger.because("The ledger is damaged: it must be a whole JSON object, in UTF-8."))
    }
}

fn text_of(stored: Option<StoredLedger>) -> String {
    stored.map_or_else(|| EMPTY_LEDGER.to_owned(), |stored| stored.ledger)
}
