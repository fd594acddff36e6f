//! Whether the database takes writes.

use std::sync::atomic::{AtomicI64, Ordering};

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

    pub fn note_probe_passed(&self, now_ms: i64) {
        self.probe_passed_at_ms.store(now_ms, Ordering::Relaxed);
    }

    /// `None` if it is time for a probe.
    pub fn recent_verdict(&self, now_ms: i64) -> Option<bool> {
        let ms_since = |moment: &AtomicI64| now_ms - moment.load(Ordering::Relaxed);
        if ms_since(&self.post_failed_at_ms) < FAILED_POST_COUNTS_MS {
            return Some(false);
        }
        (ms_since(&self.probe_passed_at_ms) < PROBE_COUNTS_MS).then_some(true)
    }
}
