//! Whether the database takes writes.

use std::sync::atomic::{AtomicI64, Ordering};

use super::host::Host;
use crate::scores::database::Call;

/// A full disk can have room for the probe and none for a post, so a post that has just failed counts too.
const FAILED_POST_COUNTS_MS: i64 = 10_000;
/// Anyone may ask, without limit, so asking must not cost a write each time.
const PROBE_COUNTS_MS: i64 = 1_000;

#[derive(Default)]
pub struct WriteCheck {
    /// 0 if a post has been stored since.
    post_failed_at_ms: AtomicI64,
    probe_passed_at_ms: AtomicI64,
}

impl WriteCheck {
    pub fn note_post(&self, was_stored: bool, now_ms: i64) {
        self.post_failed_at_ms.store(if was_stored { 0 } else { now_ms }, Ordering::Relaxed);
    }

    pub async fn is_writable(&self, host: &impl Host, now_ms: i64) -> bool {
        let ms_since = |moment: &AtomicI64| now_ms - moment.load(Ordering::Relaxed);
        if ms_since(&self.post_failed_at_ms) < FAILED_POST_COUNTS_MS {
            return false;
        }
        if ms_since(&self.probe_passed_at_ms) >= PROBE_COUNTS_MS {
            let Ok(_) = host.call(Call::Probe { now_ms }).await else { return false };
            self.probe_passed_at_ms.store(now_ms, Ordering::Relaxed);
        }
        true
    }
}
