//! A limited number of places for clients. When all are taken, the client that has been silent longest makes way.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};
use std::time::{Duration, Instant};

use tokio::sync::{Notify, OwnedSemaphorePermit, Semaphore};
use tokio::time::timeout;

/// A client that is only slow keeps its place for this long.
const GRACE: Duration = Duration::from_millis(250);
const RETRY: Duration = Duration::from_millis(50);

pub struct Places {
    count: u32,
    free: Arc<Semaphore>,
    /// Newcomers also queue on this lock, so that each asks one holder to leave.
    holders: tokio::sync::Mutex<Vec<Weak<Place>>>,
}

/// Dropping it frees the place.
pub struct Place {
    /// `None` while it is the client who waits for the server.
    silent_since: Mutex<Option<Instant>>,
    wanted: Notify,
    _permit: OwnedSemaphorePermit,
}

impl Places {
    pub fn new(count: u32) -> Self {
        Self { count, free: Arc::new(Semaphore::new(count as usize)), holders: tokio::sync::Mutex::default() }
    }

    pub async fn take(&self) -> Arc<Place> {
        let mut holders = self.holders.lock().await;
        let permit = loop {
            if self.free.available_permits() == 0 {
                evict_one(&holders);
            }
            if let Ok(Ok(permit)) = timeout(RETRY, self.free.clone().acquire_owned()).await {
                break permit;
            }
        };
        let place =
            Arc::new(Place { silent_since: Mutex::new(Some(Instant::now())), wanted: Notify::new(), _permit: permit });
        holders.retain(|holder| holder.strong_count() > 0);
        holders.push(Arc::downgrade(&place));
        place
    }

    pub async fn all_free(&self) {
        let _all = self.free.acquire_many(self.count).await;
    }
}

fn evict_one(holders: &[Weak<Place>]) {
    let silent = holders.iter().filter_map(Weak::upgrade).filter_map(|place| {
        let since = (*place.silence())?;
        Some((since, place))
    });
    if let Some((_, place)) = silent.min_by_key(|(since, _)| *since).filter(|(since, _)| since.elapsed() >= GRACE) {
        place.wanted.notify_one();
    }
}

impl Place {
    /// From now on, the server waits for the client.
    pub fn await_client(&self) {
        *self.silence() = Some(Instant::now());
    }

    /// From now on, the client waits for the server, and cannot lose its place.
    pub fn serve_client(&self) {
        *self.silence() = None;
    }

    /// Returns when the holder must make way.
    pub async fn wanted(&self) {
        loop {
            self.wanted.notified().await;
            if self.silence().is_some() {
                return;
            }
        }
    }

    fn silence(&self) -> MutexGuard<'_, Option<Instant>> {
        self.silent_since.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
