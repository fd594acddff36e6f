//! Rate limits and daily allowances. Each is a leaky bucket in the database, so that servers share them.

use std::net::{IpAddr, Ipv6Addr, SocketAddr};
use std::num::NonZeroU32;

use serde::{Deserialize, Serialize};

use crate::api::database::Call;
use crate::api::error::ApiError;
use crate::api::players::key::Key;
use crate::api::settings::Settings;
use crate::api::wire::Code;
use crate::engine::Day;

/// Coarse, so that a row's expiry, which is indexed, does not change at every post.
const EXPIRY_STEP_MS: i64 = 600_000;
/// What a score's row and index entries are taken to weigh, beside its log.
const ROW_BYTES: usize = 1_000;
const OWNER_TRIES: u32 = 10;
const OWNER_TRY_INTERVAL_MS: u32 = 60_000;
const CODE_TRIES: u32 = 10;
const CODE_TRY_INTERVAL_MS: u32 = 60_000;
/// From all addresses. In a link code's ten minutes, that is one chance in a thousand million of guessing it.
const ALL_CODE_TRIES: u32 = 500;
const ALL_CODE_TRY_INTERVAL_MS: u32 = 1_000;
/// Keeps the arithmetic of the largest settings inside the databases' integers.
const MAX_CAPACITY: i64 = 1 << 60;

/// A leaky bucket: a charge adds `cost`, each millisecond takes `leak` away, and the level may not pass `capacity`.
///
/// So that two charges cannot wait for each other, a player's rate comes first, then an address's rate, its new players
/// and its bytes.
#[derive(Clone, Debug, Serialize)]
pub struct Meter {
    key: String,
    cost: i64,
    capacity: i64,
    leak: i64,
    now_ms: i64,
    /// From then on the row may be deleted.
    expires_ms: i64,
}

/// The meter that a charge would have overfilled.
#[derive(Clone, Debug, Deserialize)]
pub struct Overflow {
    key: String,
    excess: i64,
}

#[derive(Serialize)]
pub struct Charge {
    pub meters: Vec<Meter>,
}

#[derive(Deserialize)]
pub struct Charged {
    pub overflow: Option<Overflow>,
}

impl Call for Charge {
    const NAME: &str = "charge";
    type Answer = Charged;
}

/// The meters of one caller at one moment.
pub struct Meters<'a> {
    settings: &'a Settings,
    pub network: String,
    now_ms: i64,
}

impl<'a> Meters<'a> {
    pub fn new(settings: &'a Settings, address: IpAddr, now_ms: i64) -> Self {
        // One household holds a whole /64.
        let network = match address.to_canonical() {
            IpAddr::V4(address) => address.to_string(),
            IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).to_string(),
        };
        Self { settings, network, now_ms }
    }

    pub fn player_rate(&self, key: &Key) -> Meter {
        let Settings { player_burst, player_interval_ms, .. } = self.settings;
        self.rate(format!("player/{}", key.player_id()), player_burst.get(), player_interval_ms.get(), 1)
    }

    pub fn address_rate(&self, writes: u32) -> Meter {
        let Settings { address_burst, address_interval_ms, .. } = self.settings;
        self.rate(format!("address/{}", self.network), address_burst.get(), address_interval_ms.get(), writes)
    }

    pub fn owner_try(&self, is_right: bool) -> Meter {
        let wrong = self.rate(format!("owner/{}", self.network), OWNER_TRIES, OWNER_TRY_INTERVAL_MS, 1);
        if is_right { room_for(wrong) } else { wrong }
    }

    pub fn wrong_code(&self) -> Vec<Meter> {
        vec![self.own_code_try(), self.rate("codes".to_owned(), ALL_CODE_TRIES, ALL_CODE_TRY_INTERVAL_MS, 1)]
    }

    /// A recovery code is too long to guess, so other addresses' guesses do not hold it up.
    pub fn right_code(&self, is_recovery: bool) -> Vec<Meter> {
        let tries = if is_recovery { vec![self.own_code_try()] } else { self.wrong_code() };
        tries.into_iter().map(room_for).collect()
    }

    fn own_code_try(&self) -> Meter {
        self.rate(format!("code/{}", self.network), CODE_TRIES, CODE_TRY_INTERVAL_MS, 1)
    }

    pub fn new_row(&self) -> Vec<Meter> {
        vec![self.address_rate(1), self.stored_bytes("")]
    }

    pub fn new_player(&self) -> Meter {
        self.allowance("players", 1, self.settings.address_daily_players)
    }

    pub fn stored_bytes(&self, text: &str) -> Meter {
        self.added_bytes(ROW_BYTES + text.len())
    }

    pub fn added_bytes(&self, count: usize) -> Meter {
        self.allowance("bytes", count as i64, self.settings.address_daily_bytes)
    }

    /// Measured in milliseconds of waiting.
    fn rate(&self, key: String, burst: u32, interval_ms: u32, count: u32) -> Meter {
        let worth = |count: u32| i64::from(interval_ms).saturating_mul(count.into()).min(MAX_CAPACITY);
        let (cost, capacity) = (worth(count.min(burst)), worth(burst));
        let expires_ms = next_multiple(self.now_ms + capacity, EXPIRY_STEP_MS);
        Meter { key, cost, capacity, leak: 1, now_ms: self.now_ms, expires_ms }
    }

    /// It never leaks: tomorrow has another key.
    fn allowance(&self, what: &str, cost: i64, capacity: NonZeroU32) -> Meter {
        Meter {
            key: format!("{what}/{}/{}", self.now_ms / Day::MILLISECONDS, self.network),
            cost,
            capacity: capacity.get().into(),
            leak: 0,
            now_ms: self.now_ms,
            expires_ms: next_multiple(self.now_ms, Day::MILLISECONDS),
        }
    }

    pub fn check(&self, overflow: Option<Overflow>) -> Result<(), ApiError> {
        let Some(Overflow { key, excess }) = overflow else { return Ok(()) };
        let until_tomorrow = next_multiple(self.now_ms, Day::MILLISECONDS) - self.now_ms;
        let tomorrow = |message| ApiError { code: Code::DailyLimit, ..too_soon(message, until_tomorrow) };
        Err(match key.split('/').next() {
            Some("player") => too_soon("You are posting too fast. Try again in a moment.", excess),
            Some("address") => too_soon("Your network is sending too much. Try again in a moment.", excess),
            Some("owner") => too_soon("Your network has tried too many wrong keys. Try again in a minute.", excess),
            Some("code") => too_soon("Your network has tried too many wrong codes. Try again in a minute.", excess),
            Some("codes") => too_soon("Too many wrong codes are being tried just now. Try again shortly.", excess),
            Some("players") => tomorrow("Your network has made too many players today. Try again tomorrow."),
            _ => tomorrow("Your network has stored too much today. Try again tomorrow."),
        })
    }
}

/// A right guess costs nothing, but needs the room that a wrong one would take.
fn room_for(wrong: Meter) -> Meter {
    Meter { cost: 0, capacity: wrong.capacity - wrong.cost, ..wrong }
}

pub fn too_soon(message: &str, wait_ms: i64) -> ApiError {
    Code::RateLimited.because(message).with_header("retry-after", (wait_ms + 999) / 1000)
}

fn next_multiple(ms: i64, step: i64) -> i64 {
    (ms / step + 1) * step
}

/// The last entry of a forwarded-address header is the one that the trusted proxy wrote.
pub fn last_address(header: &str) -> Option<IpAddr> {
    let entry = header.rsplit(',').next()?.trim();
    entry.parse().ok().or_else(|| entry.parse::<SocketAddr>().ok().map(|socket| socket.ip()))
}
