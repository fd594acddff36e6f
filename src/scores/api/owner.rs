//! `/api/owner`: the moderator's calls, behind the owner's key.

use super::exchange::Exchange;
use super::host::Host;
use super::http::{Answer, Response};
use super::moderation::Moderator;
use super::record::parse_id;
use crate::scores::{Code, Denial, parse_player_id};

impl<H: Host> Exchange<'_, H> {
    pub(super) async fn route_owner(&self, method: &str, path: &[&str]) -> Answer {
        let _turn = self.read_turn(0).await?;
        self.check_owner().await?;
        let moderator = Moderator { host: self.host, now_seconds: self.request.now_seconds() };
        let player = match (method, path) {
            ("GET", []) => return Ok(Response::json(200, &moderator.overview(self.api.settings.keep_days).await?)),
            ("GET", ["scores", id]) => return Ok(Response::json(200, &moderator.record(parse_id(id)?).await?)),
            ("POST", ["scores", id, "remove"]) => moderator.remove(parse_id(id)?).await?,
            ("POST", ["scores", id, "dismiss"]) => moderator.dismiss(parse_id(id)?).await?,
            ("POST", ["players", id, "reset-name"]) => moderator.reset_name(&parse_player_id(id)?).await?,
            ("POST", ["players", id, "hide"]) => moderator.set_hidden(&parse_player_id(id)?, true).await?,
            ("POST", ["players", id, "restore"]) => moderator.set_hidden(&parse_player_id(id)?, false).await?,
            (_, [] | ["scores", _]) => return Err(Denial::takes_only("GET")),
            (_, ["scores", _, "remove" | "dismiss"] | ["players", _, "reset-name" | "hide" | "restore"]) => {
                return Err(Denial::takes_only("POST"));
            }
            _ => return Err(Denial::no_such_address()),
        };
        Ok(Response::json(200, &player))
    }

    /// An address with no tries left is refused even the right key, or the limit would slow no guesser.
    async fn check_owner(&self) -> Result<(), Denial> {
        let Some(key) = &self.api.settings.owner_key else {
            return Err(Code::NoOwner.because("The owner's page is off, since this server has no WORDKILN_OWNER_KEY."));
        };
        let is_right = key.is_in(self.request.header("authorization").unwrap_or_default());
        match self.charge(self.meters().owner_try(is_right)).await {
            Err(denial) if denial.code == Code::RateLimited => Err(denial),
            // A database that is full cannot count tries, and is just what its owner needs to see.
            _ if is_right => Ok(()),
            _ => {
                Err(Code::BadOwnerKey.because("That is not the owner's key.").with_header("www-authenticate", "Bearer"))
            }
        }
    }
}
