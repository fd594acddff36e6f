//! A limited number of slots for clients. When all are taken, the client that has been silent longest makes way.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};
use std::time::{Duration, Instant};

use tokio::sync::{Notify, OwnedSemaphorePermit, Semaphore};
use tokio::time::timeout;

/// A client that is only slow keeps its slot for this long.
const GRACE: Duration = Duration::from_millis(250);
const RETRY: Duration = Duration::from_millis(50);

pub struct ConnectionSlots {
    count: u32,
    free: Arc<Semaphore>,
    /// Newcomers also queue on this lock, so that each asks one holder to leave.
    holders: tokio::sync::Mutex<Vec<Weak<ConnectionSlot>>>,
}

/// Dropping it frees the slot.
pub struct ConnectionSlot {
    /// `None` while it is the client who waits for the server.
    silent_since: Mutex<Option<Instant>>,
    evicted: Notify,
    _permit: OwnedSemaphorePermit,
}

impl ConnectionSlots {
    pub fn new(count: u32) -> Self {
        Self { count, free: Arc::new(Semaphore::new(count as usize)), holders: tokio::sync::Mutex::default() }
    }

    pub async fn take(&self) -> Arc<ConnectionSlot> {
        let mut holders = self.holders.lock().await;
        let permit = loop {
            if self.free.available_permits() == 0 {
                evict_one(&holders);
            }
            if let Ok(Ok(permit)) = timeout(RETRY, self.free.clone().acquire_owned()).await {
                break permit;
            }
        };
        let slot = Arc::new(ConnectionSlot {
            silent_since: Mutex::new(Some(Instant::now())),
            evicted: Notify::new(),
            _permit: permit,
        });
        holders.retain(|holder| holder.strong_count() > 0);
        holders.push(Arc::downgrade(&slot));
        slot
    }

    pub async fn all_free(&self) {
        let _all = self.free.acquire_many(self.count).await;
    }
}

fn evict_one(holders: &[Weak<ConnectionSlot>]) {
    let silent = holders.iter().filter_map(Weak::upgrade).filter_map(|slot| {
        let since = (*slot.silence())?;
        Some((since, slot))
    });
    if let Some((_, slot)) = silent.min_by_key(|(since, _)| *since).filter(|(since, _)| since.elapsed() >= GRACE) {
        slot.evicted.notify_one();
    }
}

impl ConnectionSlot {
    /// From now on, the server waits for the client.
    pub fn start_waiting(&self) {
        *self.silence() = Some(Instant::now());
    }

    /// From now on, the client waits for the server, and cannot lose its slot.
    pub fn stop_waiting(&self) {
        *self.silence() = None;
    }

    /// Returns when the holder must make way.
    pub async fn evicted(&self) {
        loop {
            self.evicted.notified().await;
            if self.silence().is_some() {
                return;
            }
        }
    }

    fn silence(&self) -> MutexGuard<'_, Option<Instant>> {
        self.silent_since.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
