//! Rate limits and daily allowances. Each is a leaky bucket in the database, so that servers share them.

use std::net::{IpAddr, Ipv6Addr, SocketAddr};
use std::num::NonZeroU32;

use super::database::{Meter, Overflow};
use super::{Code, Denial, Key, Settings};

const DAY_MS: i64 = 86_400_000;
/// Coarse, so that a row's expiry, which is indexed, does not change at every post.
const EXPIRY_STEP_MS: i64 = 600_000;
/// What a score's row and index entries are taken to weigh, beside its log.
const ROW_BYTES: usize = 1_000;
/// Keeps the arithmetic of the largest settings inside the databases' integers.
const MAX_CAPACITY: i64 = 1 << 60;

/// The meters of one caller at one moment.
pub struct Meters<'a> {
    settings: &'a Settings,
    network: String,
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
        self.rate(format!("player/{}", key.player_id()), self.settings.player_burst, self.settings.player_interval_ms)
    }

    pub fn address_rate(&self) -> Meter {
        self.rate(format!("address/{}", self.network), self.settings.address_burst, self.settings.address_interval_ms)
    }

    pub fn new_player(&self) -> Meter {
        self.allowance("players", 1, self.settings.address_daily_players)
    }

    pub fn stored_bytes(&self, log: &str) -> Meter {
        self.allowance("bytes", (ROW_BYTES + log.len()) as i64, self.settings.address_daily_bytes)
    }

    /// Measured in milliseconds of waiting.
    fn rate(&self, key: String, burst: NonZeroU32, interval_ms: NonZeroU32) -> Meter {
        let cost = i64::from(interval_ms.get());
        let capacity = cost.saturating_mul(burst.get().into()).min(MAX_CAPACITY);
        let expires_ms = next_multiple(self.now_ms + capacity, EXPIRY_STEP_MS);
        Meter { key, cost, capacity, leak: 1, now_ms: self.now_ms, expires_ms }
    }

    /// It never leaks: tomorrow has another key.
    fn allowance(&self, what: &str, cost: i64, capacity: NonZeroU32) -> Meter {
        Meter {
            key: format!("{what}/{}/{}", self.now_ms / DAY_MS, self.network),
            cost,
            capacity: capacity.get().into(),
            leak: 0,
            now_ms: self.now_ms,
            expires_ms: next_multiple(self.now_ms, DAY_MS),
        }
    }

    pub fn check(&self, overflow: Option<Overflow>) -> Result<(), Denial> {
        let Some(Overflow { key, excess }) = overflow else { return Ok(()) };
        let until_tomorrow = next_multiple(self.now_ms, DAY_MS) - self.now_ms;
        let (code, wait_ms, message) = match key.split('/').next() {
            Some("player") => (Code::RateLimited, excess, "You are posting too fast. Try again in a moment."),
            Some("address") => (Code::RateLimited, excess, "Your network is sending too much. Try again in a moment."),
            Some("players") => {
                (Code::DailyLimit, until_tomorrow, "Your network has made too many players today. Try again tomorrow.")
            }
            _ => (Code::DailyLimit, until_tomorrow, "Your network has stored too much today. Try again tomorrow."),
        };
        Err(code.because(message).with_header("retry-after", (wait_ms + 999) / 1000))
    }
}

fn next_multiple(ms: i64, step: i64) -> i64 {
    (ms / step + 1) * step
}

/// The last entry of a forwarded-address header is the one that the trusted proxy wrote.
pub fn last_address(header: &str) -> Option<IpAddr> {
    let entry = header.rsplit(',').next()?.trim();
    entry.parse().ok().or_else(|| entry.parse::<SocketAddr>().ok().map(|socket| socket.ip()))
}
