//! `PATCH /api/me` and `DELETE /api/me`.

use super::{Answer, Exchange, Host, Response};
use crate::scores::database::{Admission, Call};
use crate::scores::{Code, Denial, Key, Player, Rename, name};

impl<H: Host> Exchange<'_, H> {
    pub(super) async fn rename(&self) -> Answer {
        let key = self.key()?;
        let name = name::clean(&self.body::<Rename>()?.name)?;
        self.charge_address(&key).await?;
        if self.call(Call::Rename { key_hash: key.hash(), name: name.clone() }).await? {
            Ok(Response::json(200, &Player { player: key.player_id(), name }))
        } else {
            Err(Code::UnknownPlayer.because("This player has not posted a result yet."))
        }
    }

    pub(super) async fn erase(&self) -> Answer {
        let key = self.key()?;
        self.charge_address(&key).await?;
        let _existed: bool = self.call(Call::Erase { key_hash: key.hash() }).await?;
        Ok(Response::empty())
    }

    async fn charge_address(&self, key: &Key) -> Result<(), Denial> {
        let meters = vec![self.meters().address_rate()];
        let admit = Call::Admit { meters, key_hash: key.hash(), claim: None, log_hash: None };
        self.meters().check(self.call::<Admission>(admit).await?.overflow)
    }
}
