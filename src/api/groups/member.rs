//! The caller as a member of the group that the path names.

use super::group::{Group, NAMED_GROUP};
use super::seats::Seats;
use crate::api::database::{Connection, Transaction};
use crate::api::error::ApiError;
use crate::api::host::Host;
use crate::api::http::exchange::Exchange;
use crate::api::players::actor::Actor;
use crate::api::players::key::parse_player_id;
use crate::api::scores::claim::days_under_way;
use crate::api::wire::Code;
use crate::engine::Day;

pub struct OwnGroup {
    pub actor: Actor,
    /// The caller's player.
    pub own_id: i64,
    pub group: Group,
    pub seats: Seats,
}

impl OwnGroup {
    pub fn check_host(&self) -> Result<(), ApiError> {
        let is_host = self.group.host == Some(self.actor.key.player_id());
        if is_host { Ok(()) } else { Err(Code::NotHost.because("Only the group's host can do that.")) }
    }
}

impl<H: Host> Exchange<'_, H> {
    pub async fn own_group(&self, database: &impl Connection) -> Result<OwnGroup, ApiError> {
        let actor = self.identify(database, self.key()?).await?;
        let group = NAMED_GROUP.first(database, &self.group_id()).await?;
        as_member(database, actor, group).await
    }

    /// The same, once the transaction holds the group.
    pub async fn lock_own_group(&self, transaction: &impl Transaction) -> Result<OwnGroup, ApiError> {
        let actor = self.identify(transaction, self.key()?).await?;
        let group = match Group::id_of(transaction, &self.group_id()).await? {
            Some(id) => Group::lock(transaction, id).await?,
            None => None,
        };
        as_member(transaction, actor, group).await
    }

    /// The day that the caller names, if that is today anywhere, and otherwise today in UTC, but never behind a Daily
    /// that they have posted.
    pub fn own_day(&self, actor: &Actor) -> Day {
        let (first, last) = days_under_way(self.request.now_seconds()).into_inner();
        let named = self.puzzle_in("day").unwrap_or(self.today()).clamp(first, last);
        actor.viewer.latest_posted().map_or(named, |posted| posted.max(named))
    }

    /// The week from which the caller's changes apply.
    pub fn own_week(&self, actor: &Actor) -> Day {
        self.own_day(actor).monday()
    }

    fn group_id(&self) -> String {
        parse_player_id(self.part("id")).unwrap_or_default()
    }
}

/// An outsider cannot tell whether the group exists.
async fn as_member(database: &impl Connection, actor: Actor, group: Option<Group>) -> Result<OwnGroup, ApiError> {
    if actor.was_erased() {
        return Err(ApiError::unlinked(true));
    }
    let outsider = || Code::NotAMember.because("Only its members can see a group, and you are not in this one.");
    let (person, group) = actor.person.as_ref().filter(|person| !person.hidden).zip(group).ok_or_else(outsider)?;
    let seats = Seats::of(database, group.id).await?;
    let own_id = person.id;
    if seats.has(own_id) { Ok(OwnGroup { actor, own_id, group, seats }) } else { Err(outsider()) }
}
