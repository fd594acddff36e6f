//! Codes, the devices that they link, and the ledger that those share.

use super::account::Account;
use super::api::{ApiCall, parse};
use crate::api::{Code, CodeKind, Device, DeviceCode, MAX_LEDGER_BYTES, Me, NewCode, PublicPlayer, issued_tag};
use crate::store::call_error::CallError;

/// A key can be on two devices, by way of an export, and the other may make a code.
const DAYS_BETWEEN_CHECKS: i32 = 7;

impl Account {
    pub async fn make_code(self, kind: CodeKind) -> Result<String, CallError> {
        let player_name = Some(self.identity.peek_or_new().name);
        let DeviceCode { code } =
            self.ask(ApiCall::new("POST", "me/codes").with(&NewCode { kind, player_name })).await?;
        self.update(|state| {
            state.syncs = true;
            state.has_recovery_code |= kind == CodeKind::Recovery;
        });
        Ok(code)
    }

    pub async fn use_code(self, code: String) -> Result<(), CallError> {
        let (own, was_unsure) = (self.identity.peek_or_new(), self.latest_state().is_unsure);
        self.update(|state| state.is_unsure = true);
        let answer = self.link(&own.key, code).await;
        if answer.as_ref().is_err_and(|failure| failure.delay().is_none()) {
            self.update(|state| state.is_unsure = was_unsure);
        }
        let PublicPlayer { player, name } = answer?;
        self.become_linked(&player);
        self.identity.hear_name(name);
        Ok(())
    }

    pub async fn unlink(self, device: &Device) -> Result<(), CallError> {
        let key = self.identity.peek_or_new().key;
        self.send(ApiCall::new("DELETE", format!("me/devices/{}", device.id))).await?;
        if device.current {
            self.start_afresh(&key, false);
        }
        Ok(())
    }

    /// For a server that has lost the player for good. Their next result makes them anew.
    pub fn stop_syncing(self) {
        self.update(|state| (state.syncs, state.ledger) = (false, None));
        self.outbox.stop_waiting();
        self.wake();
    }

    /// Whether the device should ask who it is before it sends anything.
    pub(in crate::store) fn is_check_due(self) -> bool {
        let (state, today) = (self.latest_state(), self.host.clock().today());
        let is_recent = state.checked_on.is_some_and(|day| (today.0 - day.0).abs() < DAYS_BETWEEN_CHECKS);
        let is_known = self.identity.peek().is_some_and(|player| player.id.is_some());
        let would_post = self.outbox.next().is_some_and(|(_, post)| self.outbox.wait_ms(&post) == 0);
        let may_have_code = is_known && would_post && (state.key_is_shared || !is_recent);
        state.is_unsure || if state.syncs { state.key_is_shared || !is_known } else { may_have_code }
    }

    /// Asks who the device is. One that shares its key with another, and syncs, takes a key of its own.
    pub(in crate::store) async fn check(self) -> Result<Option<Me>, CallError> {
        let me = match self.refresh().await {
            Err(failure) if failure.code() == Some(Code::UnknownPlayer) && !self.latest_state().syncs => {
                self.update(|state| (state.is_unsure, state.checked_on) = (false, Some(self.host.clock().today())));
                return Ok(None);
            }
            me => me?,
        };
        let state = self.latest_state();
        if state.syncs && state.key_is_shared {
            match self.take_own_key().await {
                Err(failure) if !matches!(failure, CallError::Refused { .. }) => return Err(failure),
                // If the server will not have it, sharing the key still syncs.
                _ => self.update(|state| (state.key_is_shared, state.next_key) = (false, None)),
            }
        }
        Ok(Some(me))
    }

    /// Its text and its tag.
    pub(in crate::store) async fn ledger(self) -> Result<(String, String), CallError> {
        let response =
            self.send(ApiCall { answer_bytes: MAX_LEDGER_BYTES, ..ApiCall::new("GET", "me/ledger") }).await?;
        Ok((response.body, issued_tag(&response.etag)))
    }

    /// Gives the new tag.
    pub(in crate::store) async fn put_ledger(self, text: String, former_tag: &str) -> Result<String, CallError> {
        let call =
            ApiCall { json: Some(text), if_match: Some(former_tag.to_owned()), ..ApiCall::new("PUT", "me/ledger") };
        Ok(issued_tag(&self.send(call).await?.etag))
    }

    async fn take_own_key(self) -> Result<(), CallError> {
        let shared = self.identity.peek_or_new().key;
        let key = self.latest_state().next_key.unwrap_or_else(|| self.identity.new_key());
        self.update(|state| state.next_key = Some(key.clone()));
        let new_code = NewCode { kind: CodeKind::Link, player_name: None };
        let DeviceCode { code } = parse(&self.send(ApiCall::new("POST", "me/codes").with(&new_code)).await?)?;
        self.link(&key, code).await?;
        self.identity.update(|player| {
            if player.key == shared {
                player.key = key;
            }
        });
        Ok(())
    }

    async fn link(self, key: &str, code: String) -> Result<PublicPlayer, CallError> {
        parse(&self.api.send(ApiCall::new("POST", "me/devices").with(&DeviceCode { code }), Some(key)).await?)
    }
}
