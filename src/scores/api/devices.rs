//! `GET /api/me`, and the calls on its codes and devices.

use serde::de::IgnoredAny;

use super::exchange::Exchange;
use super::host::{Host, ask, find};
use super::http::{Answer, Response};
use super::ledger::{EMPTY_LEDGER, tag_of};
use crate::engine::Day;
use crate::scores::database::{Account, Call, Sighting, StoredCode, WithCaller};
use crate::scores::policy::secret::{code_hash, new_code};
use crate::scores::policy::viewer::Viewer;
use crate::scores::{
    Code, CodeKind, Denial, Device, DeviceCode, LINK_CODE_MINUTES, MAX_GROUPS, Me, NewCode, parse_player_id,
};

const DEVICES_LISTED: u32 = 100;
/// For so long a spent code can be told from a wrong one.
const SPENT_CODE_KEPT_MS: i64 = Day::MILLISECONDS;

impl<H: Host> Exchange<'_, H> {
    pub(super) async fn me(&self) -> Answer {
        let (key, now) = (self.seen_actor().await?.existing()?, self.request.now_seconds());
        let caller = Viewer::caller(Some(&key), now);
        let call = Call::Account { player: key.player_id(), caller, limit: DEVICES_LISTED };
        let WithCaller::<Account> { own_id, posted, found } = ask(self.host, call).await?;
        let Account { name, mut devices, rosters, has_recovery_code, ledger_tag } =
            found.ok_or_else(Denial::no_player_yet)?;
        // A player's first device is stored only once it makes a code.
        if devices.is_empty() {
            let Sighting { name, date } = self.sighting();
            devices.push(Device { id: key.device_id(), date: None, name, last_seen: Some(date), current: true });
        }
        devices.iter_mut().for_each(|device| device.current = device.id == key.device_id());
        let (player, viewer) = (key.player_id(), Viewer::new(own_id, &posted, now));
        let groups = rosters.iter().filter(|group| group.has(&player)).map(|group| viewer.membership(group)).collect();
        let ledger = ledger_tag.unwrap_or_else(|| tag_of(EMPTY_LEDGER));
        Ok(Response::json(200, &Me { player, name, devices, groups, has_recovery_code, ledger }))
    }

    pub(super) async fn make_code(&self) -> Answer {
        let actor = self.seen_actor().await?;
        let NewCode { kind, player_name } = self.body()?;
        let key = self.enrol(actor, player_name.as_deref()).await?;
        let (code, now_ms) = (new_code(kind, &self.request.random), self.request.now_ms);
        let call = Call::AddCode {
            meters: self.meters().new_row(),
            player: key.player_id(),
            device: key.device(self.sighting()),
            code_hash: code_hash(&code),
            expires_ms: (kind == CodeKind::Link).then_some(now_ms + i64::from(LINK_CODE_MINUTES) * 60_000),
            forget_before_ms: now_ms - SPENT_CODE_KEPT_MS,
        };
        self.write::<IgnoredAny>(call).await?;
        Ok(Response::json(201, &DeviceCode { code }))
    }

    pub(super) async fn link_device(&self) -> Answer {
        let key = self.key()?;
        let code_hash = code_hash(&self.body::<DeviceCode>()?.code);
        let own = match self.seen_actor().await {
            Ok(actor) if actor.is_hidden() => return Err(Denial::hidden()),
            Ok(actor) => actor.known.map(|known| known.player),
            Err(denial) if denial.code == Code::UnlinkedDevice => None,
            Err(denial) => return Err(denial),
        };
        let stored: Option<StoredCode> = find(self.host, Call::FindCode { code_hash: code_hash.clone() }).await?;
        let (owner, is_recovery) = match self.check_code(stored, own.as_deref()) {
            Ok(StoredCode { owner, expires_ms, .. }) => (owner, expires_ms.is_none()),
            Err(denial) => {
                self.write::<IgnoredAny>(Call::Charge { meters: self.meters().wrong_code() }).await?;
                return Err(denial);
            }
        };
        // Before any other work, so that past a limit the time taken says nothing about the code.
        self.write::<IgnoredAny>(Call::Charge { meters: self.meters().right_code(is_recovery) }).await?;
        if own.as_ref() != Some(&owner.player) {
            if let Some(former) = &own {
                self.weeks().settle_groups_of(former).await?;
                self.weeks().settle_groups_of(&owner.player).await?;
            }
            let (meters, device) = (self.meters().new_row(), key.device(self.sighting()));
            let call = Call::Link { meters, code_hash, device, most_groups: MAX_GROUPS };
            self.write::<bool>(call).await?.ok_or_else(used)?;
        }
        Ok(Response::json(200, &owner))
    }

    /// A device that is already the code's player may repeat itself, in case it missed the answer.
    fn check_code(&self, code: Option<StoredCode>, own: Option<&str>) -> Result<StoredCode, Denial> {
        match code {
            None => Err(Code::WrongCode.because("That is not a current code. Check it, and try again.")),
            Some(code) if code.used && own != Some(&code.owner.player) => Err(used()),
            Some(StoredCode { expires_ms: Some(expiry), .. }) if expiry <= self.request.now_ms => {
                Err(Code::ExpiredCode.because("That code is over ten minutes old. Make another."))
            }
            Some(code) => Ok(code),
        }
    }

    pub(super) async fn unlink_device(&self, id: &str) -> Answer {
        let key = self.actor().await?.existing()?;
        let unknown = || Code::UnknownDevice.because("No such device is linked to this player.");
        let device = parse_player_id(id).map_err(|_| unknown())?;
        let call = Call::Unlink { meters: vec![self.meters().address_rate(1)], player: key.player_id(), device };
        self.write::<bool>(call).await?.ok_or_else(unknown)?;
        Ok(Response::empty())
    }
}

fn used() -> Denial {
    Code::UsedCode.because("That code has been used. Make another.")
}
