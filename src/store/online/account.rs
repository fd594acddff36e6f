//! The player as the server knows them. The files beside this one add the calls on each subject.

use serde::de::DeserializeOwned;

use super::api::{ApiCall, ApiClient, parse};
use super::identity::Identity;
use super::outbox::Outbox;
use crate::api::{Me, Membership};
use crate::formats::{AccountState, JoinedGroup, Player, Prefix, Settings};
use crate::store::call_error::CallError;
use crate::store::host::{ClockAndRandom, HttpResponse};
use crate::store::notices::{Notice, Notices};
use crate::store::signals::*;
use crate::store::storage::{Storage, Stored};

#[derive(Clone, Copy)]
pub struct Account {
    state: Stored<AccountState>,
    work: Trigger,
    pub(super) settings: Stored<Settings>,
    pub(super) api: ApiClient,
    pub(super) identity: Identity,
    pub(super) outbox: Outbox,
    pub(super) notices: Notices,
    pub(super) host: ClockAndRandom,
}

impl Account {
    pub(in crate::store) fn new(
        storage: Storage,
        settings: Stored<Settings>,
        api: ApiClient,
        identity: Identity,
        outbox: Outbox,
        notices: Notices,
        host: ClockAndRandom,
    ) -> Self {
        let state = Stored::claim(storage, Prefix::Account);
        Self { state, work: Trigger::new(), settings, api, identity, outbox, notices, host }
    }

    pub fn state(self) -> AccountState {
        self.state.get()
    }

    /// Whether this copy of the app could have a server at all.
    pub fn has_network(self) -> bool {
        self.api.has_network()
    }

    pub fn note_recovery_offered(self) {
        self.update(|state| state.recovery_offered = true);
    }

    /// Says that there may be something to send.
    pub fn wake(self) {
        self.work.notify();
    }

    /// Asks the server who the player is, and takes up their name and groups, and whether they have made a code.
    pub async fn refresh(self) -> Result<Me, CallError> {
        let before = self.identity.peek_or_new();
        let me: Me = parse(&self.send(ApiCall::new("GET", "me")).await?)?;
        if self.identity.peek_or_new().key != before.key {
            return Err(CallError::NO_ANSWER);
        }
        let state = self.latest_state();
        // The key has used a code, on another device or with its answer lost. A player has their first device's id.
        let believed_id = before.id.as_ref().or(me.devices.iter().find(|one| one.current).map(|one| &one.id));
        if state.is_unsure && believed_id.is_some_and(|id| *id != me.player) {
            self.become_linked(&me.player);
        }
        // An export's unsent name must not replace one that was chosen since.
        let is_name_outdated = state.is_unsure && before.former_name.as_ref() != Some(&me.name);
        self.identity.update(|player| player.id = Some(me.player.clone()));
        if self.identity.peek_or_new().name == before.name && (!before.renamed || is_name_outdated) {
            self.identity.hear_name(me.name.clone());
        }
        self.hear_owner_acts(&me.owner_acts);
        let has_made_code = me.devices.iter().any(|device| device.date.is_some());
        self.update(|state| {
            state.groups = me.groups.iter().map(joined).collect();
            state.has_recovery_code = me.has_recovery_code;
            state.syncs |= has_made_code;
            (state.is_unsure, state.checked_on) = (false, Some(self.host.clock().today()));
        });
        if has_made_code && !state.syncs {
            self.wake();
        }
        Ok(me)
    }

    /// Erases the player and their rows from the server, and turns posting off. The games on this device stay, and so
    /// does the key, so that a hidden player stays hidden.
    pub async fn erase_from_server(self) -> Result<(), CallError> {
        let key = self.identity.peek_or_new().key;
        match self.api.send(ApiCall::new("DELETE", "me"), Some(&key)).await {
            // The first try's answer was lost.
            Ok(_) | Err(CallError::Unlinked { erased: true }) => {}
            Err(failure) => return Err(failure),
        }
        self.identity.update(|player| player.id = None);
        self.forget_player();
        self.stop_posting();
        Ok(())
    }

    pub(in crate::store) fn latest_state(self) -> AccountState {
        self.state.latest()
    }

    pub(in crate::store) fn update(self, change: impl FnOnce(&mut AccountState)) {
        self.state.update(change);
    }

    pub(in crate::store) fn track_work(self) {
        self.work.track();
    }

    /// Takes an export's player, or its name for our own.
    pub(in crate::store) fn import(self, player: Player) {
        if self.identity.peek().is_some_and(|own| own.key == player.key) {
            return self.identity.update(|own| *own = player);
        }
        self.identity.replace(&player);
        self.forget_player();
        self.outbox.drop_those_maybe_posted();
        self.update(|state| (state.key_is_shared, state.is_unsure) = (true, true));
    }

    /// A call with the player's key. A device that turns out to be unlinked goes on with a new one.
    pub(super) async fn send(self, call: ApiCall) -> Result<HttpResponse, CallError> {
        let key = self.identity.peek_or_new().key;
        let answer = self.api.send(call, Some(&key)).await;
        if let Err(CallError::Unlinked { erased }) = answer {
            self.start_afresh(&key, erased);
        }
        answer
    }

    /// The same for a call that any player could make, which such a device then makes again.
    pub(super) async fn ask<T: DeserializeOwned>(self, call: ApiCall) -> Result<T, CallError> {
        match self.send(call.clone()).await {
            Err(CallError::Unlinked { .. }) => parse(&self.send(call).await?),
            answer => parse(&answer?),
        }
    }

    /// A call that needs no key, but whose answer may depend on it.
    pub(super) async fn read<T: DeserializeOwned>(self, path: String) -> Result<T, CallError> {
        let key = self.identity.peek().map(|player| player.key);
        parse(&self.api.send(ApiCall::new("GET", path), key.as_deref()).await?)
    }

    /// For a device whose key has just come to act as a code's player.
    pub(super) fn become_linked(self, id: &str) {
        let AccountState { syncs, key_is_shared, .. } = self.latest_state();
        // A player with no other device brings their rows along.
        if (syncs || key_is_shared) && self.identity.peek_or_new().id.is_none_or(|own| own != id) {
            self.outbox.drop_those_maybe_posted();
        }
        self.identity.update(|player| player.id = Some(id.to_owned()));
        self.forget_player();
        self.update(|state| (state.syncs, state.key_is_shared) = (true, key_is_shared));
    }

    /// For a device whose `key` no longer acts as its player. It keeps its games and its name.
    pub(super) fn start_afresh(self, key: &str, erased: bool) {
        let Some(Player { name, id, .. }) = self.identity.peek().filter(|player| player.key == key) else { return };
        let had_player = id.is_some() || self.latest_state().key_is_shared;
        self.identity.replace(&Player { key: self.identity.new_key(), name, ..Player::default() });
        self.forget_player();
        match (had_player, erased) {
            // The player did that here.
            (false, _) => {}
            (true, false) => self.notices.add(Notice::Unlinked),
            (true, true) => {
                self.stop_posting();
                self.notices.add(Notice::ErasedElsewhere);
            }
        }
        self.outbox.drop_those_maybe_posted();
    }

    fn forget_player(self) {
        self.update(|state| *state = AccountState::default());
        self.outbox.forget_ranks();
    }

    fn stop_posting(self) {
        self.settings.update(|settings| settings.post = false);
        self.outbox.retain(|_, _| false);
    }
}

pub(super) fn joined(group: &Membership) -> JoinedGroup {
    JoinedGroup {
        id: group.id.clone(),
        name: group.name.clone(),
        modes: group.modes.clone(),
        invite: group.invite.clone(),
    }
}
