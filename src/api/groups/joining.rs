//! `POST /api/groups` and `/api/invites`: the ways into a group.

use super::group::{GROUP, Group, NAMED_GROUP};
use super::manage::parse_dailies;
use super::seats::{self, Seats};
use super::tables;
use crate::api::database::{Connection, Count, Id, Json, Query, Transaction};
use crate::api::error::ApiError;
use crate::api::host::Host;
use crate::api::http::exchange::Exchange;
use crate::api::http::message::{Answer, Response};
use crate::api::players::actor::Actor;
use crate::api::players::name;
use crate::api::players::person::RENAME;
use crate::api::scores::claim::days_under_way;
use crate::api::secret::{as_issued, new_group_id, new_invite};
use crate::api::wire::{Code, Invitation, Joining, MAX_GROUPS, MAX_MEMBERS, NewGroup};
use crate::engine::words::without_accents;
use crate::engine::{Day, Mode};

/// Its public id, its name, today, its invite, its Dailies and its first week.
type GroupRow<'a> = (&'a str, &'a str, Day, &'a str, Json<Vec<Mode>>, Day);

const ADD_GROUP: Query<GroupRow, Id> = Query::new(
    "insert into groups (public_id, name, named_on, invite, modes, open_week) values ($1, $2, $3, $4, $5, $6)
     returning id",
);
const INVITED_TO: Query<&str, Id> = Query::new(
    "select id from groups where invite = $1 union all select group_id from former_invites where invite = $1",
);
const GROUP_COUNT: Query<i64, Count> = Query::new("select count(*) as count from members where player_id = $1");

impl<H: Host> Exchange<'_, H> {
    /// A call that is repeated with its `token` gives the group that it made.
    pub async fn make_group(&self) -> Answer {
        let transaction = self.begin_as_caller().await?;
        let actor = self.actor(&transaction).await?.visible()?;
        let NewGroup { name, player_name, modes } = self.body()?;
        let modes = modes.as_deref().map_or(Ok(Mode::dailies().collect()), parse_dailies)?;
        let name = name::clean_group_name(&name)?;
        let from_token = self.request.parameter("token").map(|token| actor.key.id_for(&token));
        if let Some(id) = &from_token
            && let Some(group) = NAMED_GROUP.first(&transaction, id).await?
        {
            if is_member(&actor, &Seats::of(&transaction, group.id).await?) {
                return Ok(Response::json(200, &group.shown_to(&actor.viewer)));
            }
            return Err(Code::NotAMember.because("This call has made its group already, and you have left it."));
        }

        let player_id = self.admit_to_group(&transaction, &actor, player_name.as_deref()).await?;
        let id = from_token.unwrap_or_else(|| new_group_id(&self.request.random));
        // Someone to the west may yet join in the week before the host's.
        let first_week = days_under_way(self.request.now_seconds()).start().monday();
        let (invite, modes) = (new_invite(&self.request.random), Json(modes));
        let group_id = ADD_GROUP.one(&transaction, (&id, &name, self.today(), &invite, modes, first_week)).await?.id;
        seats::take(&transaction, group_id, player_id, self.own_day(&actor)).await?;
        let group = GROUP.one(&transaction, group_id).await?;
        transaction.commit().await?;
        Ok(Response::json(201, &group.shown_to(&actor.viewer.acting_as(actor.key.player_id()))))
    }

    pub async fn invitation(&self) -> Answer {
        let (viewer, database) = (self.viewer_of(self.optional_key()?).await?, self.database());
        let group = GROUP.first(database, self.invited_to(database).await?).await?.ok_or_else(unknown_invite)?;
        let seats = Seats::of(database, group.id).await?;
        let is_member = seats.visible_members().any(|member| viewer.own_id() == Some(&member.public_id));
        let host = seats.visible_members().next().filter(|_| is_member || self.is_current(&group));
        let (host, shown) = (host.ok_or_else(unknown_invite)?, group.shown_to(&viewer));
        let day = self.puzzle_in("day")?;
        let lines = tables::shown(database, &group, &seats, day.monday()).await?;
        let wanted_name = self.request.parameter("name").map(|name| likeness(&name));
        let invitation = Invitation {
            played: lines.iter().filter(|line| line.has_played(day.weekday())).count() as u32,
            has_name: seats.visible_members().any(|member| Some(likeness(&viewer.name_of(member))) == wanted_name),
            name: shown.name.clone(),
            host: viewer.name_of(host),
            members: seats.visible_members().count() as u32,
            modes: shown.modes.clone(),
            full: seats.members().count() >= MAX_MEMBERS,
            group: is_member.then_some(shown),
        };
        Ok(Response::json(200, &invitation))
    }

    pub async fn join(&self) -> Answer {
        let transaction = self.begin_as_caller().await?;
        let actor = self.actor(&transaction).await?.visible()?;
        let Joining { player_name } = self.body()?;
        let group = Group::lock(&transaction, self.invited_to(&transaction).await?).await?;
        let group = group.filter(|group| group.host.is_some()).ok_or_else(unknown_invite)?;
        let seats = Seats::of(&transaction, group.id).await?;
        if !is_member(&actor, &seats) {
            if !self.is_current(&group) {
                return Err(unknown_invite());
            }
            if seats.members().count() >= MAX_MEMBERS {
                return Err(Code::GroupFull.because(format!("This group is full, at {MAX_MEMBERS} members.")));
            }
            let player_id = self.admit_to_group(&transaction, &actor, player_name.as_deref()).await?;
            seats::take(&transaction, group.id, player_id, self.own_day(&actor)).await?;
            transaction.commit().await?;
        }
        Ok(Response::json(200, &group.shown_to(&actor.viewer)))
    }

    /// Gives the player's id. With `rename`, one who exists takes the name too, so that both changes are made or neither.
    async fn admit_to_group(
        &self,
        transaction: &impl Transaction,
        actor: &Actor,
        name: Option<&str>,
    ) -> Result<i64, ApiError> {
        let player_id = self.enrol(transaction, actor, name).await?;
        if GROUP_COUNT.one(transaction, player_id).await?.count >= MAX_GROUPS {
            let message = format!("You are in {MAX_GROUPS} groups, which is the most. Leave one first.");
            return Err(Code::TooManyGroups.because(message));
        }
        if let Some(name) = name.filter(|_| self.request.has_flag("rename")) {
            RENAME.run(transaction, (player_id, &name::clean(name)?, self.today())).await?;
        }
        Ok(player_id)
    }

    /// The group whose invite the path has, or once had.
    async fn invited_to(&self, database: &impl Connection) -> Result<i64, ApiError> {
        Ok(INVITED_TO.first(database, &as_issued(self.part("invite"))).await?.ok_or_else(unknown_invite)?.id)
    }

    fn is_current(&self, group: &Group) -> bool {
        group.invite == as_issued(self.part("invite"))
    }
}

fn is_member(actor: &Actor, seats: &Seats) -> bool {
    actor.person.as_ref().is_some_and(|person| seats.has(person.id))
}

/// People type their own name in more than one way.
fn likeness(name: &str) -> String {
    without_accents(&name.to_lowercase()).split_whitespace().collect()
}

fn unknown_invite() -> ApiError {
    Code::UnknownInvite.because("This invite has been replaced, or was not copied whole. Ask for a new one.")
}
