//! The calls on groups. Each keeps the device's list of them up to date.

use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};

use super::account::{Account, joined};
use super::api::ApiCall;
use crate::api::{Code, GroupChange, Invitation, Joining, Membership, Mend, NewGroup, NewMend, NewReaction, Week};
use crate::engine::{Day, Mode, Record};
use crate::formats::{GroupSeen, UnsentMend, check_name};
use crate::links::MendLink;
use crate::store::call_error::CallError;
use crate::store::notices::Notice;

impl Account {
    pub async fn make_group(
        self,
        name: String,
        player_name: String,
        modes: Vec<Mode>,
    ) -> Result<Membership, CallError> {
        let unanswered = self.latest_state().unanswered_group.filter(|(earlier, _)| *earlier == name);
        let token = unanswered.map_or_else(|| self.host.random(), |(_, token)| token);
        self.update(|state| state.unanswered_group = Some((name.clone(), token)));
        let body = NewGroup {
            name,
            player_name: Some(player_name.clone()),
            modes: Some(modes.iter().map(Mode::to_string).collect()),
        };
        let call = ApiCall::new("POST", format!("groups?token={token}&{}", self.entry_query(&player_name)));
        let answer = self.enter(&player_name, call.with(&body)).await;
        if answer.as_ref().err().and_then(CallError::delay).is_none() {
            self.update(|state| state.unanswered_group = None);
        }
        answer
    }

    pub async fn invitation(self, invite: &str) -> Result<Invitation, CallError> {
        let invitation: Invitation = self.read(format!("invites/{invite}")).await?;
        invitation.group.iter().for_each(|group| self.remember(group));
        Ok(invitation)
    }

    /// Whether a member of the invite's group goes by this name.
    pub async fn has_name(self, invite: &str, name: &str) -> Result<bool, CallError> {
        let name = utf8_percent_encode(name, NON_ALPHANUMERIC);
        self.read(format!("invites/{invite}?name={name}")).await.map(|invitation: Invitation| invitation.has_name)
    }

    pub async fn join(self, invite: &str, player_name: String) -> Result<Membership, CallError> {
        let body = Joining { player_name: Some(player_name.clone()) };
        let call = ApiCall::new("POST", format!("invites/{invite}?{}", self.entry_query(&player_name)));
        self.enter(&player_name, call.with(&body)).await
    }

    pub async fn week(self, id: &str, day: Day) -> Result<Week, CallError> {
        let answer = self.ask(ApiCall::new("GET", format!("groups/{id}?week={}", day.max(Day(1))))).await;
        if let Err(CallError::Refused { code: Code::NotAMember, .. }) = answer {
            self.hear_of_leaving(id);
        }
        answer.inspect(|week: &Week| self.remember(&week.group))
    }

    pub async fn change_group(self, id: &str, change: &GroupChange) -> Result<Membership, CallError> {
        let call = ApiCall::new("PATCH", format!("groups/{id}?{}", self.day_query()));
        self.ask(call.with(change)).await.inspect(|group| self.remember(group))
    }

    pub async fn replace_invite(self, id: &str) -> Result<(), CallError> {
        self.send(ApiCall::new("POST", format!("groups/{id}/invite"))).await.map(drop)
    }

    pub async fn remove_member(self, id: &str, player: &str) -> Result<(), CallError> {
        self.take_out(id, player, Code::UnknownPlayer).await
    }

    pub async fn leave_group(self, id: &str) -> Result<(), CallError> {
        self.take_out(id, "me", Code::NotAMember).await.inspect(|()| self.forget(id))
    }

    /// With no emoji, it takes the player's reaction back.
    pub async fn react(self, id: &str, result: u64, emoji: Option<&str>) -> Result<(), CallError> {
        let path = format!("groups/{id}/results/{result}/reaction");
        let call = match emoji {
            Some(emoji) => ApiCall::new("PUT", path).with(&NewReaction { emoji: emoji.to_owned() }),
            None => ApiCall::new("DELETE", path),
        };
        self.send(call).await.map(drop)
    }

    /// Gives the mend that stands, which may be another member's. With no answer, it is kept and sent again.
    pub async fn mend(self, MendLink { group, result }: MendLink, log: String) -> Result<Mend, CallError> {
        let mend = UnsentMend { group, result, log };
        self.update(|state| state.unsent_mends.extend((!state.unsent_mends.contains(&mend)).then(|| mend.clone())));
        self.send_mend(mend).await.inspect_err(|_| self.wake())
    }

    /// Says whether any is left.
    pub(super) async fn send_unsent_mends(self) -> bool {
        for mend in self.latest_state().unsent_mends {
            let _ = self.send_mend(mend).await;
        }
        !self.latest_state().unsent_mends.is_empty()
    }

    async fn send_mend(self, mend: UnsentMend) -> Result<Mend, CallError> {
        let call = ApiCall::new("POST", format!("groups/{}/results/{}/mend", mend.group, mend.result));
        let answer = self.ask(call.with(&NewMend { log: mend.log.clone() })).await;
        if answer.as_ref().err().and_then(CallError::delay).is_none() {
            self.update(|state| state.unsent_mends.retain(|other| *other != mend));
        }
        answer
    }

    pub async fn mended_record(self, MendLink { group, result }: MendLink) -> Result<Record, CallError> {
        self.read(format!("groups/{group}/results/{result}/mend")).await
    }

    pub fn seen(self, id: &str) -> GroupSeen {
        self.state().groups_seen.into_iter().find(|(own, _)| own == id).unwrap_or_default().1
    }

    pub fn note_seen(self, id: &str, change: impl FnOnce(&mut GroupSeen)) {
        self.update(|state| match state.groups_seen.iter_mut().find(|(own, _)| own == id) {
            Some((_, seen)) => change(seen),
            None => {
                let mut seen = GroupSeen::default();
                change(&mut seen);
                state.groups_seen.push((id.to_owned(), seen));
            }
        });
    }

    /// The refusal `already` is what a second try gets if the first one's answer was lost.
    async fn take_out(self, id: &str, player: &str, already: Code) -> Result<(), CallError> {
        match self.send(ApiCall::new("DELETE", format!("groups/{id}/members/{player}?{}", self.day_query()))).await {
            Err(failure) if failure.code() != Some(already) => Err(failure),
            _ => Ok(()),
        }
    }

    /// A change applies from the week that the player is in.
    fn day_query(self) -> String {
        format!("day={}", self.host.clock().today())
    }

    /// The server renames a player whom it knows only if asked, and then together with the rest or not at all.
    fn entry_query(self, name: &str) -> String {
        format!("{}&rename={}", self.day_query(), u8::from(self.identity.peek_or_new().name != name))
    }

    async fn enter(self, name: &str, call: ApiCall) -> Result<Membership, CallError> {
        let (own, name) = (self.identity.peek_or_new(), check_name(name).map_err(CallError::BadName)?);
        let group = self.ask(call).await?;
        self.remember(&group);
        self.note_seen(&group.id, |seen| seen.week = Some(self.host.clock().today().monday()));
        if own.id.is_none() || own.name != name {
            self.identity.hear_name(name);
            // For the public id, and the name as it is stored. Failing that, the next post brings them.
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

    /// For a group that the player did not leave on this device.
    fn hear_of_leaving(self, id: &str) {
        if let Some(group) = self.latest_state().groups.into_iter().find(|group| group.id == id) {
            self.notices.add(Notice::OutOfGroup(group.name));
        }
        self.forget(id);
    }

    fn forget(self, id: &str) {
        self.update(|state| {
            state.groups.retain(|group| group.id != id);
            state.groups_seen.retain(|(own, _)| own != id);
        });
    }
}
