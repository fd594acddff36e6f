//! The limits on reads. They are kept in memory, by each server for itself, so that a read never writes.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};

use async_lock::{Semaphore, SemaphoreGuardArc};

use super::meters::too_soon;
use super::{Denial, Settings};

/// How many of an address's reads are in the database at once. The rest wait, and leave it free for other addresses.
const PLAIN_AT_ONCE: usize = 2;
const FILTERED_AT_ONCE: usize = 1;
/// A filter of this many players counts as one more read.
const PLAYERS_A_READ: usize = 4;
const FORGET_EVERY_MS: i64 = 10_000;

#[derive(Default)]
pub struct Readers(Mutex<Table>);

#[derive(Default)]
struct Table {
    by_network: HashMap<String, Reader>,
    forget_at_ms: i64,
}

struct Reader {
    /// When it will have its whole burst again.
    rested_at_ms: i64,
    plain: Arc<Semaphore>,
    filtered: Arc<Semaphore>,
}

impl Readers {
    /// Charges a read that is filtered to so many `players`, and waits for its turn.
    pub async fn admit(
        &self,
        settings: &Settings,
        network: &str,
        players: usize,
        now_ms: i64,
    ) -> Result<SemaphoreGuardArc, Denial> {
        let queue = {
            let mut table = self.0.lock().unwrap_or_else(PoisonError::into_inner);
            let reader = table.reader(network, now_ms);
            reader.charge(settings, 1 + (players / PLAYERS_A_READ) as i64, now_ms)?;
            Arc::clone(if players == 0 { &reader.plain } else { &reader.filtered })
        };
        Ok(queue.acquire_arc().await)
    }
}

impl Table {
    fn reader(&mut self, network: &str, now_ms: i64) -> &mut Reader {
        if now_ms >= self.forget_at_ms {
            self.by_network.retain(|_, reader| reader.rested_at_ms > now_ms);
            self.forget_at_ms = now_ms + FORGET_EVERY_MS;
        }
        self.by_network.entry(network.to_owned()).or_insert_with(|| Reader {
            rested_at_ms: now_ms,
            plain: Arc::new(Semaphore::new(PLAIN_AT_ONCE)),
            filtered: Arc::new(Semaphore::new(FILTERED_AT_ONCE)),
        })
    }
}

impl Reader {
    fn charge(&mut self, settings: &Settings, reads: i64, now_ms: i64) -> Result<(), Denial> {
        let (interval_ms, burst) = (i64::from(settings.read_interval_ms.get()), i64::from(settings.read_burst.get()));
        let rested_at_ms = self.rested_at_ms.max(now_ms) + reads.min(burst) * interval_ms;
        let excess_ms = rested_at_ms - now_ms - burst.saturating_mul(interval_ms);
        if excess_ms > 0 {
            return Err(too_soon("Your network is reading too much. Try again in a moment.", excess_ms));
        }
        self.rested_at_ms = rested_at_ms;
        Ok(())
    }
}
