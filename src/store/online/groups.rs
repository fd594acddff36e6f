//! The calls on groups. Each keeps the device's list of them up to date.

use super::account::{Account, joined};
use super::api::Call;
use crate::engine::Day;
use crate::formats::check_name;
use crate::scores::{Code, GroupChange, Invitation, Joining, Membership, NewGroup, Week};
use crate::store::failure::Failure;

impl Account {
    pub async fn make_group(self, name: String, player_name: String) -> Result<Membership, Failure> {
        let body = NewGroup { name, player_name: Some(player_name.clone()) };
        self.enter(&player_name, Call::new("POST", "groups").with(&body)).await
    }

    pub async fn invitation(self, invite: &str) -> Result<Invitation, Failure> {
        self.read(format!("invites/{invite}")).await
    }

    /// The group with this invite, if the player is in it. A device that knows of no group makes no call.
    pub async fn own_group(self, invite: &str) -> Option<Membership> {
        if self.latest_state().groups.is_empty() {
            return None;
        }
        self.refresh().await.ok()?.groups.into_iter().find(|group| group.invite.eq_ignore_ascii_case(invite))
    }

    pub async fn join(self, invite: &str, player_name: String) -> Result<Membership, Failure> {
        let body = Joining { player_name: Some(player_name.clone()) };
        self.enter(&player_name, Call::new("POST", format!("invites/{invite}")).with(&body)).await
    }

    pub async fn week(self, id: &str, day: Day) -> Result<Week, Failure> {
        let answer = self.ask(Call::new("GET", format!("groups/{id}?week={}", day.max(Day(1))))).await;
        if let Err(Failure::Refused { code: Code::NotAMember, .. }) = answer {
            self.forget(id);
        }
        answer.inspect(|week: &Week| self.remember(&week.group))
    }

    pub async fn change_group(self, id: &str, change: &GroupChange) -> Result<Membership, Failure> {
        self.ask(Call::new("PATCH", format!("groups/{id}")).with(change)).await.inspect(|group| self.remember(group))
    }

    pub async fn replace_invite(self, id: &str) -> Result<(), Failure> {
        self.send(Call::new("POST", format!("groups/{id}/invite"))).await.map(drop)
    }

    pub async fn remove_member(self, id: &str, player: &str) -> Result<(), Failure> {
        self.send(Call::new("DELETE", format!("groups/{id}/members/{player}"))).await.map(drop)
    }

    pub async fn leave_group(self, id: &str) -> Result<(), Failure> {
        self.remove_member(id, "me").await.inspect(|()| self.forget(id))
    }

    /// The server takes `name` with the call only from a new player, so one whom it knows is renamed first.
    async fn enter(self, name: &str, call: Call) -> Result<Membership, Failure> {
        let (own, name) = (self.identity.peek_or_new(), check_name(name).map_err(Failure::BadName)?);
        if own.id.is_some() && own.name != name {
            self.rename(&name).await?;
        }
        let group = self.ask(call).await?;
        self.remember(&group);
        if self.identity.peek_or_new().id.is_none() {
            self.identity.hear_name(name);
            // For the public id. Failing that, the first post brings it.
            let _ = self.refresh().await;
        }
        Ok(group)
    }

    fn remember(self, group: &Membership) {
        self.update(|state| match state.groups.iter_mut().find(|known| known.id == group.id) {
            Some(known) => *known = joined(group),
            None => state.groups.push(joined(group)),
        });
    }

    fn forget(self, id: &str) {
        self.update(|state| state.groups.retain(|group| group.id != id));
    }
}
