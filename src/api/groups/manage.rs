//! What a group's host can change, and leaving.

use super::group::RENAME_GROUP;
use super::member::OwnGroup;
use super::seats;
use crate::api::database::{Json, Statement, Transaction};
use crate::api::error::ApiError;
use crate::api::host::Host;
use crate::api::http::exchange::Exchange;
use crate::api::http::message::{Answer, Response};
use crate::api::players::key::parse_player_id;
use crate::api::players::name;
use crate::api::secret::new_invite;
use crate::api::wire::{Code, GroupChange};
use crate::engine::{Day, Mode};

type FormerModes = Json<Vec<(Day, Vec<Mode>)>>;

const SET_MODES: Statement<(i64, &Json<Vec<Mode>>, &FormerModes)> =
    Statement::new("update groups set modes = $2, former_modes = $3 where id = $1");

impl<H: Host> Exchange<'_, H> {
    pub async fn change_group(&self) -> Answer {
        let transaction = self.begin_as_caller().await?;
        let OwnGroup { actor, mut group, .. } = self.hosted_group(&transaction).await?;
        let GroupChange { name, modes } = self.body()?;
        let name = name.as_deref().map(name::clean_group_name).transpose()?;
        let modes = modes.as_deref().map(parse_dailies).transpose()?;
        self.charge(&transaction, vec![self.meters().address_rate(1)]).await?;
        if let Some(name) = name {
            RENAME_GROUP.run(&transaction, (group.id, &name, self.today())).await?;
            group.name = name;
        }
        if let Some(modes) = modes {
            group.count_from(self.own_week(&actor), modes);
            SET_MODES.run(&transaction, (group.id, &group.modes, &group.former_modes)).await?;
        }
        transaction.commit().await?;
        Ok(Response::json(200, &group.shown_to(&actor.viewer)))
    }

    pub async fn replace_invite(&self) -> Answer {
        let transaction = self.begin_as_caller().await?;
        let OwnGroup { actor, mut group, .. } = self.hosted_group(&transaction).await?;
        self.charge(&transaction, self.meters().new_row()).await?;
        group.replace_invite(&transaction, new_invite(&self.request.random)).await?;
        transaction.commit().await?;
        Ok(Response::json(200, &group.shown_to(&actor.viewer)))
    }

    /// Removing another member also replaces the invite, by which they could return.
    pub async fn remove_member(&self) -> Answer {
        let transaction = self.begin_as_caller().await?;
        let mut own = self.lock_own_group(&transaction).await?;
        let caller = own.actor.key.player_id();
        let player = if self.part("player") == "me" { caller.clone() } else { parse_player_id(self.part("player"))? };
        if player != caller {
            own.check_host()?;
        }
        let member = own.seats.members().find(|member| member.public_id == player);
        let member = member.ok_or_else(|| Code::UnknownPlayer.because("That player is not in the group."))?;
        self.charge(&transaction, vec![self.meters().address_rate(1)]).await?;
        seats::leave(&transaction, own.group.id, member.id, self.own_week(&own.actor)).await?;
        if player != caller {
            own.group.replace_invite(&transaction, new_invite(&self.request.random)).await?;
        }
        transaction.commit().await?;
        Ok(Response::empty())
    }

    async fn hosted_group(&self, transaction: &impl Transaction) -> Result<OwnGroup, ApiError> {
        let own = self.lock_own_group(transaction).await?;
        own.check_host().map(|()| own)
    }
}

/// In their usual order, and each once.
pub fn parse_dailies(ids: &[String]) -> Result<Vec<Mode>, ApiError> {
    let modes = ids.iter().map(|id| id.parse()).collect::<Result<Vec<Mode>, _>>()?;
    if modes.is_empty() {
        return Err(Code::BadRequest.because("Choose at least one of the Dailies."));
    }
    if !modes.iter().all(|mode| mode.is_daily()) {
        return Err(Code::BadRequest.because("A group counts one or more of the Dailies, and no other mode."));
    }
    Ok(Mode::dailies().filter(|mode| modes.contains(mode)).collect())
}
