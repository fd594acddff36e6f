//! The player beyond this device: whether it has others, and its groups. All else of that is in the chunk.

use leptos::prelude::*;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::api::{Api, Failure, Method, parse};
use super::identity::Identity;
use crate::formats::envelope::to_json;
use crate::formats::{AccountState, Group, JoinedGroup};
use crate::scores::{Code, Me, Membership};
use crate::store::storage::{Storage, Stored};

#[derive(Clone, Copy)]
pub struct Account {
    pub state: Stored<AccountState>,
    pub(super) api: Api,
    pub(super) identity: Identity,
}

impl Account {
    pub fn new(storage: Storage, api: Api, identity: Identity) -> Self {
        Self { state: Stored::new(storage, Group::Account), api, identity }
    }

    /// There is something new for the player's other devices, if they have any.
    pub fn note_result(self) {
        self.state.update(|state| state.results = state.results.wrapping_add(state.syncs.into()));
    }

    /// Asks the server who the player is, and takes up their name and groups.
    pub async fn refresh(self) -> Result<Me, Failure> {
        let name_before = untrack(|| self.identity.player_or_new().name);
        let me: Me = parse(&self.call_on_own(Method::GET, "me", None, None).await?.0)?;
        self.identity.update(|player| {
            player.id = Some(me.player.clone());
            if !player.renamed && player.name == name_before {
                player.name = me.name.clone();
            }
        });
        self.state.update(|state| {
            state.groups = me.groups.iter().map(joined).collect();
            state.recovery_offered |= me.has_recovery_code;
        });
        Ok(me)
    }

    pub(super) async fn send<T: DeserializeOwned>(
        self,
        method: Method,
        path: &str,
        body: &impl Serialize,
    ) -> Result<T, Failure> {
        parse(&self.identity.call(method, path, Some(to_json(body))).await?)
    }

    /// A call on what only an existing player has. It gives the answer's body and its tag. If the key has lost its
    /// player, another device has unlinked this one or erased them.
    pub(super) async fn call_on_own(
        self,
        method: Method,
        path: &str,
        json: Option<String>,
        tag: Option<&str>,
    ) -> Result<(String, String), Failure> {
        let key = self.identity.key_or_new();
        let answer = self.api.call_if_match(method, path, Some(&key), json, tag).await;
        let had_player = || untrack(|| self.identity.public_id()).is_some();
        match answer {
            Err(Failure::Refused { code: Code::UnlinkedDevice, .. }) => self.identity.start_afresh(&key),
            Err(Failure::Refused { code: Code::UnknownPlayer, .. }) if had_player() => self.identity.start_afresh(&key),
            _ => {}
        }
        answer
    }
}

pub(super) fn joined(group: &Membership) -> JoinedGroup {
    JoinedGroup { id: group.id.clone(), name: group.name.clone(), modes: group.modes.clone() }
}
