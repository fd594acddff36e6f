//! Each address waits its turn at the database, so that a crowd behind one holds up no other. Its reads are counted
//! here too: in memory, by each server for itself, so that a read never writes.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};

use async_lock::{Semaphore, SemaphoreGuardArc};

use super::meters::too_soon;
use crate::api::error::ApiError;
use crate::api::settings::Settings;

const PLAIN_READS_AT_ONCE: usize = 2;
const FILTERED_READS_AT_ONCE: usize = 1;
/// Enough to share SQLite's commits, and few enough to leave a short queue for Postgres's connections.
const POSTS_AT_ONCE: usize = 32;
/// A filter of this many players counts as one more read.
const PLAYERS_A_READ: usize = 4;
const FORGET_EVERY_MS: i64 = 10_000;

/// Dropping it lets the next in.
pub type QueuePermit = SemaphoreGuardArc;

#[derive(Default)]
pub struct AddressQueues(Mutex<QueueTable>);

#[derive(Default)]
struct QueueTable {
    by_network: HashMap<String, Queues>,
    forget_at_ms: i64,
}

struct Queues {
    /// When it will have its whole burst of reads again.
    refilled_at_ms: i64,
    plain_reads: Arc<Semaphore>,
    filtered_reads: Arc<Semaphore>,
    posts: Arc<Semaphore>,
}

impl AddressQueues {
    /// Charges a read that is filtered to so many `players`, and waits for its turn.
    pub async fn read(
        &self,
        settings: &Settings,
        network: &str,
        players: usize,
        now_ms: i64,
    ) -> Result<QueuePermit, ApiError> {
        let queue = self.with_queues(network, now_ms, |queues| {
            let charged = queues.charge(settings, 1 + (players / PLAYERS_A_READ) as i64, now_ms);
            charged.map(|()| Arc::clone(if players == 0 { &queues.plain_reads } else { &queues.filtered_reads }))
        });
        Ok(queue?.acquire_arc().await)
    }

    pub async fn post(&self, network: &str, now_ms: i64) -> QueuePermit {
        self.with_queues(network, now_ms, |queues| Arc::clone(&queues.posts)).acquire_arc().await
    }

    fn with_queues<T>(&self, network: &str, now_ms: i64, act: impl FnOnce(&mut Queues) -> T) -> T {
        let mut table = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if now_ms >= table.forget_at_ms {
            table.by_network.retain(|_, queues| queues.is_in_use(now_ms));
            table.forget_at_ms = now_ms + FORGET_EVERY_MS;
        }
        act(table.by_network.entry(network.to_owned()).or_insert_with(|| Queues {
            refilled_at_ms: now_ms,
            plain_reads: Arc::new(Semaphore::new(PLAIN_READS_AT_ONCE)),
            filtered_reads: Arc::new(Semaphore::new(FILTERED_READS_AT_ONCE)),
            posts: Arc::new(Semaphore::new(POSTS_AT_ONCE)),
        }))
    }
}

impl Queues {
    fn is_in_use(&self, now_ms: i64) -> bool {
        let has_requests = |queue: &Arc<Semaphore>| Arc::strong_count(queue) > 1;
        self.refilled_at_ms > now_ms
            || [&self.plain_reads, &self.filtered_reads, &self.posts].into_iter().any(has_requests)
    }

    fn charge(&mut self, settings: &Settings, reads: i64, now_ms: i64) -> Result<(), ApiError> {
        let (interval_ms, burst) = (i64::from(settings.read_interval_ms.get()), i64::from(settings.read_burst.get()));
        let refilled_at_ms = self.refilled_at_ms.max(now_ms) + reads.min(burst) * interval_ms;
        let excess_ms = refilled_at_ms - now_ms - burst.saturating_mul(interval_ms);
        if excess_ms > 0 {
            return Err(too_soon("Your network is reading too much. Try again in a moment.", excess_ms));
        }
        self.refilled_at_ms = refilled_at_ms;
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use std::pin::pin;
    use std::task::{Context, Poll, Waker};

    use super::*;

    #[test]
    fn a_crowd_that_posts_holds_up_only_its_own_address() {
        let queues = AddressQueues::default();
        let at_once =
            |network, now_ms| match pin!(queues.post(network, now_ms)).poll(&mut Context::from_waker(Waker::noop())) {
                Poll::Ready(turn) => Some(turn),
                Poll::Pending => None,
            };
        let mut under_way: Vec<_> = (0..600).filter_map(|_| at_once("school", 0)).collect();
        assert_eq!(under_way.len(), POSTS_AT_ONCE);
        assert!(at_once("home", FORGET_EVERY_MS).is_some());
        assert!(at_once("school", FORGET_EVERY_MS).is_none());
        under_way.pop();
        assert!(at_once("school", FORGET_EVERY_MS).is_some());
    }
}
