//! `GET` and `PUT /api/me/ledger`. The server keeps the text, and leaves its meaning and its merging to the devices.

use serde::de::IgnoredAny;
use sha2::{Digest, Sha256};

use super::exchange::Exchange;
use super::host::{Host, find};
use super::http::{Answer, LONG_BODY_BYTES, Response};
use crate::scores::database::Call;
use crate::scores::{Code, Denial, Key, MAX_LEDGER_BYTES, issued_tag};

/// What a player has before their first `PUT`.
pub const EMPTY_LEDGER: &str = "{}";

/// With its quotes, as `ETag` has it.
pub fn tag_of(ledger: &str) -> String {
    format!("\"{}\"", hex::encode(&Sha256::digest(ledger)[..12]))
}

impl<H: Host> Exchange<'_, H> {
    pub(super) async fn ledger(&self) -> Answer {
        let ledger = self.stored_ledger(&self.seen_actor().await?.existing()?).await?;
        let (tag, mut response) = (tag_of(&ledger), Response::json_text(200, ledger));
        response.add(&[("etag", &tag)]);
        Ok(response)
    }

    pub(super) async fn put_ledger(&self) -> Answer {
        let key = self.seen_actor().await?.existing()?;
        let ledger = self.ledger_in_body()?;
        let former = self.stored_ledger(&key).await?;
        let (tag, former_tag) = (tag_of(ledger), tag_of(&former));
        let stale = || Code::StaleLedger.because("Another device has changed the ledger. Fetch it, and merge again.");
        match self.request.header("if-match") {
            Some(expected) if issued_tag(expected) == former_tag => {}
            Some(_) => return Err(stale()),
            None => return Err(Code::IfMatchNeeded.because("Send the ledger's last `ETag` as `If-Match`.")),
        }
        let meters = vec![
            self.meters().address_rate(1 + (ledger.len() / LONG_BODY_BYTES) as u32),
            self.meters().added_bytes(ledger.len().saturating_sub(former.len())),
        ];
        let (player, ledger) = (key.player_id(), ledger.to_owned());
        let call = Call::SaveLedger { meters, player, ledger, tag: tag.clone(), former_tag };
        self.write::<bool>(call).await?.ok_or_else(stale)?;
        Ok(Response { headers: vec![("etag", tag)], ..Response::empty() })
    }

    async fn stored_ledger(&self, key: &Key) -> Result<String, Denial> {
        Ok(find(self.host, Call::Ledger { player: key.player_id() }).await?.unwrap_or_else(|| EMPTY_LEDGER.into()))
    }

    fn ledger_in_body(&self) -> Result<&str, Denial> {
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
