//! `/api/groups` and `/api/invites`.

use serde::de::IgnoredAny;

use super::actor::Actor;
use super::exchange::Exchange;
use super::host::{Host, ask};
use super::http::{Answer, Response};
use crate::engine::Mode;
use crate::scores::database::{Call, Joined, NewMember, Roster, WithCaller};
use crate::scores::policy::claim::first_week;
use crate::scores::policy::name;
use crate::scores::policy::secret::{as_issued, new_group_id, new_invite};
use crate::scores::policy::viewer::Viewer;
use crate::scores::{
    Code, Denial, GroupChange, Invitation, Joining, Key, MAX_GROUPS, MAX_MEMBERS, Membership, NewGroup, parse_player_id,
};

/// A group, and one of its members who is calling.
struct OwnGroup {
    player: String,
    roster: Roster,
    viewer: Viewer,
}

impl OwnGroup {
    fn check_host(&self) -> Result<(), Denial> {
        let is_host = self.roster.host().is_some_and(|host| host.player == self.player);
        if is_host { Ok(()) } else { Err(Code::NotHost.because("Only the group's host can do that.")) }
    }
}

impl<H: Host> Exchange<'_, H> {
    pub(super) async fn make_group(&self) -> Answer {
        let actor = self.visible_actor().await?;
        let NewGroup { name, player_name } = self.body()?;
        let name = name::clean_group_name(&name)?;
        let key = self.enrol(actor, player_name.as_deref()).await?;
        let (id, invite) = (new_group_id(&self.request.random), new_invite(&self.request.random));
        let group = Membership { id, name, invite, host: key.player_id(), modes: Mode::dailies().collect() };
        let host = self.new_member(&key, &group.invite);
        let Membership { id, name, modes, .. } = group.clone();
        check_joined(self.write(Call::AddGroup { host, id, name, named_on: self.today(), modes }).await?)?;
        Ok(Response::json(201, &group))
    }

    pub(super) async fn invitation(&self, invite: &str) -> Answer {
        let (roster, viewer) = self.by_invite(self.optional_key()?.as_ref(), invite).await?;
        let host = roster.host().map(|host| viewer.name(&host.player, &host.name)).ok_or_else(unknown_invite)?;
        let Membership { name, modes, .. } = viewer.membership(&roster);
        Ok(Response::json(200, &Invitation { name, host, members: roster.members.len() as u32, modes }))
    }

    pub(super) async fn join(&self, invite: &str) -> Answer {
        let actor = self.visible_actor().await?;
        let Joining { player_name } = self.body()?;
        let (roster, viewer) = self.by_invite(Some(&actor.key), invite).await?;
        if !roster.has(&actor.key.player_id()) {
            // Before a player is made for nothing.
            if roster.members.len() >= MAX_MEMBERS {
                return Err(group_full());
            }
            let key = self.enrol(actor, player_name.as_deref()).await?;
            check_joined(self.write(Call::Join(self.new_member(&key, &roster.invite))).await?)?;
        }
        Ok(Response::json(200, &viewer.membership(&roster)))
    }

    pub(super) async fn week(&self, id: &str) -> Answer {
        let OwnGroup { mut roster, viewer, .. } = self.own_group(id).await?;
        let day = self.puzzle_in("week")?;
        // A database that takes no writes can still show the table. The host has logged the failure.
        let _ = self.weeks().settle(&mut roster).await;
        Ok(Response::json(200, &self.weeks().show(&roster, day, &viewer).await?))
    }

    pub(super) async fn change_group(&self, id: &str) -> Answer {
        let group = self.own_group(id).await?;
        group.check_host()?;
        let GroupChange { name, modes } = self.body()?;
        let name = name.as_deref().map(name::clean_group_name).transpose()?;
        self.change(group, name, modes.as_deref().map(parse_dailies).transpose()?, None).await
    }

    pub(super) async fn replace_invite(&self, id: &str) -> Answer {
        let group = self.own_group(id).await?;
        group.check_host()?;
        self.change(group, None, None, Some(new_invite(&self.request.random))).await
    }

    /// Removing another member also replaces the invite, by which they could return.
    pub(super) async fn remove_member(&self, id: &str, member: &str) -> Answer {
        let mut group = self.own_group(id).await?;
        let player = if member == "me" { group.player.clone() } else { parse_player_id(member)? };
        let is_other = player != group.player;
        if is_other {
            group.check_host()?;
        }
        self.weeks().settle(&mut group.roster).await?;
        let (meters, invite) = (vec![self.meters().address_rate(1)], new_invite(&self.request.random));
        let call = Call::Leave { meters, id: group.roster.id, player, invite: is_other.then_some(invite) };
        self.write::<bool>(call)
            .await?
            .ok_or_else(|| Code::UnknownPlayer.because("That player is not in the group."))?;
        Ok(Response::empty())
    }

    async fn change(
        &self,
        OwnGroup { mut roster, .. }: OwnGroup,
        name: Option<String>,
        modes: Option<Vec<Mode>>,
        invite: Option<String>,
    ) -> Answer {
        // A week that has closed is won by the Dailies that counted in it.
        self.weeks().settle(&mut roster).await?;
        let (meters, id) = (vec![self.meters().address_rate(1)], roster.id);
        let named_on = name.is_some().then(|| self.today());
        self.write::<IgnoredAny>(Call::ChangeGroup { meters, id: id.clone(), name, named_on, modes, invite }).await?;
        let OwnGroup { roster, viewer, .. } = self.own_group(&id).await?;
        Ok(Response::json(200, &viewer.membership(&roster)))
    }

    async fn visible_actor(&self) -> Result<Actor, Denial> {
        Some(self.actor().await?).filter(|actor| !actor.is_hidden()).ok_or_else(Denial::hidden)
    }

    /// An outsider cannot tell whether the group exists.
    async fn own_group(&self, id: &str) -> Result<OwnGroup, Denial> {
        let (found, viewer) = self.roster(Some(&self.key()?), parse_player_id(id).ok(), None).await?;
        match found.zip(viewer.own_id().map(str::to_owned)) {
            Some((roster, player)) if roster.has(&player) => Ok(OwnGroup { player, roster, viewer }),
            _ => match self.actor().await {
                Err(denial) if denial.erased => Err(denial),
                _ => Err(Code::NotAMember.because("Only its members can see a group, and you are not in this one.")),
            },
        }
    }

    async fn by_invite(&self, key: Option<&Key>, invite: &str) -> Result<(Roster, Viewer), Denial> {
        let (found, viewer) = self.roster(key, None, Some(as_issued(invite))).await?;
        Ok((found.filter(|roster| roster.host().is_some()).ok_or_else(unknown_invite)?, viewer))
    }

    async fn roster(
        &self,
        key: Option<&Key>,
        id: Option<String>,
        invite: Option<String>,
    ) -> Result<(Option<Roster>, Viewer), Denial> {
        let now = self.request.now_seconds();
        let call = Call::Roster { caller: Viewer::caller(key, now), id, invite };
        let WithCaller { own_id, posted, found } = ask(self.host, call).await?;
        Ok((found, Viewer::new(own_id, &posted, now)))
    }

    fn new_member(&self, key: &Key, invite: &str) -> NewMember {
        NewMember {
            meters: self.meters().new_row(),
            player: key.player_id(),
            invite: invite.to_owned(),
            first_week: first_week(self.request.now_seconds()),
            most_members: MAX_MEMBERS,
            most_groups: MAX_GROUPS,
        }
    }
}

fn check_joined(joined: Option<Joined>) -> Result<(), Denial> {
    match joined.ok_or_else(unknown_invite)? {
        Joined::Member => Ok(()),
        Joined::GroupFull => Err(group_full()),
        Joined::TooManyGroups => {
            Err(Code::TooManyGroups
                .because(format!("You are in {MAX_GROUPS} groups, which is the most. Leave one first.")))
        }
    }
}

fn group_full() -> Denial {
    Code::GroupFull.because(format!("This group is full, at {MAX_MEMBERS} members."))
}

fn unknown_invite() -> Denial {
    Code::UnknownInvite.because("This invite has been replaced, or was not copied whole. Ask for a new one.")
}

/// In their usual order, and each once.
fn parse_dailies(ids: &[String]) -> Result<Vec<Mode>, Denial> {
    let modes = ids.iter().map(|id| id.parse()).collect::<Result<Vec<Mode>, _>>()?;
    if modes.is_empty() {
        return Err(Code::BadRequest.because("Choose at least one of the Dailies."));
    }
    if !modes.iter().all(|mode| mode.is_daily()) {
        return Err(Code::BadRequest.because("A group counts one or more of the Dailies, and no other mode."));
    }
    Ok(Mode::dailies().filter(|mode| modes.contains(mode)).collect())
}
