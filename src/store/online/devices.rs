//! Codes, the devices that they link, and the ledger that those share.

use leptos::prelude::untrack;

use super::account::Account;
use super::api::{Failure, Method};
use crate::formats::AccountState;
use crate::scores::{CodeKind, Device, DeviceCode, NewCode, Player};

impl Account {
    pub async fn make_code(self, kind: CodeKind) -> Result<String, Failure> {
        let player_name = Some(untrack(|| self.identity.player_or_new().name));
        let DeviceCode { code } = self.send(Method::POST, "me/codes", &NewCode { kind, player_name }).await?;
        self.state.update(|state| state.syncs = true);
        Ok(code)
    }

    pub async fn use_code(self, code: String) -> Result<(), Failure> {
        let Player { player, name } = self.send(Method::POST, "me/devices", &DeviceCode { code }).await?;
        self.identity.update(|own| {
            own.id = Some(player);
            own.settle_name(name);
        });
        self.identity.forget_ranks();
        self.state.update(|state| *state = AccountState { syncs: true, ..AccountState::default() });
        Ok(())
    }

    pub async fn unlink(self, device: &Device) -> Result<(), Failure> {
        let key = self.identity.key_or_new();
        self.call_on_own(Method::DELETE, &format!("me/devices/{}", device.id), None, None).await?;
        if device.current {
            self.identity.start_afresh(&key);
        }
        Ok(())
    }

    /// Its text and its tag.
    pub async fn ledger(self) -> Result<(String, String), Failure> {
        self.call_on_own(Method::GET, "me/ledger", None, None).await
    }

    /// Gives the new tag.
    pub async fn put_ledger(self, text: String, former_tag: &str) -> Result<String, Failure> {
        Ok(self.call_on_own(Method::PUT, "me/ledger", Some(text), Some(former_tag)).await?.1)
    }
}
