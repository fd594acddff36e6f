//! The calls on groups. Each keeps the device's list of them up to date.

use leptos::prelude::untrack;

use super::account::{Account, joined};
use super::api::{Failure, Method, parse};
use crate::engine::Day;
use crate::scores::{Code, GroupChange, Invitation, Joining, Membership, NewGroup, Week};

impl Account {
    pub async fn make_group(self, name: String, player_name: String) -> Result<Membership, Failure> {
        let body = NewGroup { name, player_name: Some(player_name.clone()) };
        self.enter(&player_name, self.send(Method::POST, "groups", &body)).await
    }

    pub async fn invitation(self, invite: &str) -> Result<Invitation, Failure> {
        let key = untrack(|| self.identity.key());
        parse(&self.api.call(Method::GET, &format!("invites/{invite}"), key.as_deref(), None).await?)
    }

    /// The group with this invite, if the player is in it. A device that knows of no group makes no call.
    pub async fn own_group(self, invite: &str) -> Option<Membership> {
        if untrack(|| self.state.get().groups.is_empty()) {
            return None;
        }
        self.refresh().await.ok()?.groups.into_iter().find(|group| group.invite.eq_ignore_ascii_case(invite))
    }

    pub async fn join(self, invite: &str, player_name: String) -> Result<Membership, Failure> {
        let body = Joining { player_name: Some(player_name.clone()) };
        self.enter(&player_name, self.send(Method::POST, &format!("invites/{invite}"), &body)).await
    }

    pub async fn week(self, id: &str, day: Day) -> Result<Week, Failure> {
        let answer = self.identity.call(Method::GET, &format!("groups/{id}?week={}", day.max(Day(1))), None).await;
        if let Err(Failure::Refused { code: Code::NotAMember, .. }) = answer {
            self.forget(id);
        }
        parse(&answer?).inspect(|week: &Week| self.remember(&week.group))
    }

    pub async fn change_group(self, id: &str, change: &GroupChange) -> Result<Membership, Failure> {
        self.send(Method::PATCH, &format!("groups/{id}"), change).await.inspect(|group| self.remember(group))
    }

    pub async fn replace_invite(self, id: &str) -> Result<(), Failure> {
        self.identity.call(Method::POST, &format!("groups/{id}/invite"), None).await.map(drop)
    }

    pub async fn remove_member(self, id: &str, player: &str) -> Result<(), Failure> {
        self.identity.call(Method::DELETE, &format!("groups/{id}/members/{player}"), None).await.map(drop)
    }

    pub async fn leave_group(self, id: &str) -> Result<(), Failure> {
        self.remove_member(id, "me").await.inspect(|()| self.forget(id))
    }

    /// The server takes `name` with the call only from a new player, so one whom it knows is renamed first.
    async fn enter(
        self,
        name: &str,
        call: impl Future<Output = Result<Membership, Failure>>,
    ) -> Result<Membership, Failure> {
        let own = untrack(|| self.identity.player_or_new());
        if own.id.is_some() && own.name != name.trim() {
            self.identity.rename(name).await.map_err(|message| Failure::Refused { code: Code::BadName, message })?;
        }
        let group = call.await?;
        self.remember(&group);
        if untrack(|| self.identity.public_id()).is_none() {
            self.identity.update(|player| player.settle_name(name.trim().to_owned()));
            // For the public id. Failing that, the first post brings it.
            let _ = self.refresh().await;
        }
        Ok(group)
    }

    fn remember(self, group: &Membership) {
        self.state.update(|state| match state.groups.iter_mut().find(|known| known.id == group.id) {
            Some(known) => *known = joined(group),
            None => state.groups.push(joined(group)),
        });
    }

    fn forget(self, id: &str) {
        self.state.update(|state| state.groups.retain(|group| group.id != id));
    }
}
