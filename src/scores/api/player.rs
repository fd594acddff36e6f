//! `GET /api/players/{id}`, `PATCH /api/me` and `DELETE /api/me`.

use super::exchange::Exchange;
use super::host::{Host, find};
use super::http::{Answer, Response};
use crate::scores::database::{Call, WithCaller};
use crate::scores::policy::claim::open_days;
use crate::scores::policy::name;
use crate::scores::policy::viewer::Viewer;
use crate::scores::{Code, Denial, Player, Rename, parse_player_id};

impl<H: Host> Exchange<'_, H> {
    /// A player is found by any row of theirs that anyone can see.
    pub(super) async fn player(&self, id: &str) -> Answer {
        let (key, now) = (self.key().ok(), self.request.now_seconds());
        let call = Call::Player { player: parse_player_id(id)?, caller: Viewer::caller(key.as_ref(), now) };
        let WithCaller { own_id, posted, found } = self.read(call, 0).await?;
        let Player { player, name } =
            found.ok_or_else(|| Code::UnknownPlayer.because("No player with this id is on the leaderboards."))?;
        let name = Viewer::new(own_id, &posted, now).name(&player, &name);
        Ok(Response::json(200, &Player { player, name }))
    }

    pub(super) async fn rename(&self) -> Answer {
        let key = self.actor().await?.key;
        let name = name::clean(&self.body::<Rename>()?.name)?;
        self.charge(self.meters().address_rate(1)).await?;
        let renamed: Option<Player> = find(self.host, Call::Rename { player: key.player_id(), name }).await?;
        let player = renamed.ok_or_else(Denial::no_player_yet)?;
        Ok(Response::json(200, &player))
    }

    pub(super) async fn erase(&self) -> Answer {
        let key = self.actor().await?.key;
        self.charge(self.meters().address_rate(1)).await?;
        self.weeks().settle_groups_of(&key.player_id()).await?;
        let first_open_day = open_days(self.request.now_seconds()).start().0;
        let call =
            Call::Erase { player: key.player_id(), key_hash: key.hash(), name: key.guest_name(), first_open_day };
        self.host.call(call).await?;
        Ok(Response::empty())
    }
}
