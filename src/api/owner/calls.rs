//! `/api/owner`: the moderator's calls, behind the owner's key.

use super::moderator::Moderator;
use crate::api::error::ApiError;
use crate::api::host::Host;
use crate::api::http::exchange::Exchange;
use crate::api::http::message::{Answer, Response};
use crate::api::players::key::parse_player_id;
use crate::api::wire::{Code, Rename};

impl<H: Host> Exchange<'_, H> {
    pub async fn overview(&self) -> Answer {
        Ok(Response::json(200, &self.moderator().overview(self.api.settings.keep_days).await?))
    }

    pub async fn search(&self) -> Answer {
        Ok(Response::json(200, &self.moderator().search(&self.request.parameter("name").unwrap_or_default()).await?))
    }

    pub async fn any_record(&self) -> Answer {
        Ok(Response::json(200, &self.moderator().record(self.score_id()?).await?))
    }

    pub async fn remove_score(&self) -> Answer {
        Ok(Response::json(200, &self.moderator().remove(self.score_id()?).await?))
    }

    pub async fn dismiss_score(&self) -> Answer {
        Ok(Response::json(200, &self.moderator().dismiss(self.score_id()?).await?))
    }

    pub async fn reset_name(&self) -> Answer {
        Ok(Response::json(200, &self.moderator().reset_name(&self.public_id()?).await?))
    }

    pub async fn hide(&self) -> Answer {
        Ok(Response::json(200, &self.moderator().hide(&self.public_id()?).await?))
    }

    pub async fn restore(&self) -> Answer {
        Ok(Response::json(200, &self.moderator().restore(&self.public_id()?).await?))
    }

    pub async fn rename_group(&self) -> Answer {
        let Rename { name } = self.body()?;
        Ok(Response::json(200, &self.moderator().rename_group(&self.public_id()?, &name).await?))
    }

    pub async fn dismiss_group(&self) -> Answer {
        Ok(Response::json(200, &self.moderator().dismiss_group(&self.public_id()?).await?))
    }

    /// An address with no tries left is refused even the right key, or the limit would slow no guesser.
    pub async fn check_owner(&self) -> Result<(), ApiError> {
        let Some(key) = &self.api.settings.owner_key else {
            return Err(Code::NoOwner.because("The owner's page is off, since this server has no WORDKILN_OWNER_KEY."));
        };
        let is_right = self.request.credential().is_some_and(|offered| key.is(offered));
        match self.charge(self.database(), vec![self.meters().owner_try(is_right)]).await {
            Err(error) if error.code == Code::RateLimited => Err(error),
            // A database that is full cannot count tries, and is just what its owner needs to see.
            _ if is_right => Ok(()),
            _ => {
                Err(Code::BadOwnerKey.because("That is not the owner's key.").with_header("www-authenticate", "Bearer"))
            }
        }
    }

    fn moderator(&self) -> Moderator<'_, H::Database> {
        Moderator { database: self.database(), now_ms: self.request.now_ms }
    }

    fn public_id(&self) -> Result<String, ApiError> {
        parse_player_id(self.part("id"))
    }
}
