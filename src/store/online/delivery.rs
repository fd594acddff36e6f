//! Sends what waits: a new name, the outbox's results, and mends.

use super::account::Account;
use super::api::{ApiCall, parse};
use crate::api::{Code, Row, Submission};
use crate::formats::{Delay, GameId, Post};
use crate::store::call_error::CallError;

const RETRY_MS: u64 = 20_000;

impl Account {
    /// Gives the milliseconds until the next try, if anything is left.
    pub(in crate::store) async fn deliver(self) -> Option<u64> {
        let is_name_stuck = self.identity.has_unsent_name() && self.send_name().await.is_err();
        while let Some((id, post)) = self.outbox.next().filter(|(_, post)| self.outbox.wait_ms(post) == 0) {
            self.deliver_one(id, post).await;
        }
        let post_wait_ms = self.outbox.next().map(|(_, post)| self.outbox.wait_ms(&post));
        let is_mend_stuck = self.send_unsent_mends().await;
        post_wait_ms.into_iter().chain((is_name_stuck || is_mend_stuck).then_some(RETRY_MS)).min()
    }

    async fn deliver_one(self, id: GameId, mut post: Post) {
        // Before the call, since the page may be closed during it.
        self.outbox.put(id, &Post { may_be_posted: true, ..post.clone() });
        let key = self.identity.peek_or_new().key;
        let answer = match self.submit(&post, &key).await {
            // A name that was chosen offline, imported or since blocked must not cost the player the result.
            Err(refusal) if refusal.code() == Some(Code::BadName) => {
                self.take_name_back(refusal);
                self.submit(&post, &key).await
            }
            answer => answer,
        };
        if !self.outbox.holds(id, &post) {
            return;
        }
        let failure = match answer {
            Ok(row) => return self.outbox.settle(id, &post, Ok(row.rank)),
            Err(failure) => as_delay(failure),
        };
        match failure {
            CallError::Unlinked { erased } => {
                self.outbox.put(id, &post);
                self.start_afresh(&key, erased);
            }
            CallError::Refused { code, .. } => self.outbox.settle(id, &post, Err(code)),
            CallError::NoServer => {
                self.outbox.put(id, &post);
                // The others would fare no better, so one request answers for all.
                self.outbox.put_off_all(&failure);
            }
            CallError::Unreachable { .. } | CallError::BadName(_) => {
                post.may_be_posted |= matches!(failure.delay(), Some(Delay::NoAnswer | Delay::Unavailable));
                self.outbox.put_off(&mut post, &failure);
                self.outbox.put(id, &post);
            }
        }
    }

    async fn submit(self, Post { record, duration_ms, .. }: &Post, key: &str) -> Result<Row, CallError> {
        let before = self.identity.peek_or_new();
        let submission = Submission {
            rules: Some(record.rules),
            mode: record.mode.to_string(),
            seed: record.seed.to_string(),
            lang: record.lang.unless_english().map(|lang| lang.to_string()),
            log: record.log.clone(),
            name: Some(before.name.clone()),
            duration_ms: Some(*duration_ms),
        };
        let row: Row = parse(&self.api.send(ApiCall::new("POST", "scores").with(&submission), Some(key)).await?)?;
        if row.player.is_empty() {
            return Err(CallError::NoServer);
        }
        // The device may have been linked, signed in or renamed meanwhile.
        let now = self.identity.peek_or_new();
        if (&now.key, &now.id) == (&before.key, &before.id) {
            self.identity.update(|player| player.id = Some(row.player.clone()));
            self.update(|state| state.checked_on = state.checked_on.or(Some(self.host.clock().today())));
            if now.name == row.name || (now.name == before.name && !now.renamed) {
                self.identity.hear_name(row.name.clone());
            } else if self.identity.has_unsent_name() {
                self.wake();
            }
        }
        Ok(row)
    }
}

/// Some refusals say nothing against the game, so it waits.
fn as_delay(failure: CallError) -> CallError {
    match failure.code() {
        // The API's address is wrong.
        Some(Code::NotFound | Code::MethodNotAllowed) => CallError::NoServer,
        // The app's key is well formed, so a server that finds none does not know its header yet.
        Some(Code::UnknownMode | Code::UnknownRules | Code::UnknownLanguage | Code::BadKey) => {
            CallError::later(Delay::OldServer)
        }
        Some(Code::FutureDaily) => CallError::later(Delay::Early),
        _ => failure,
    }
}
