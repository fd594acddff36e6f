//! Deleting what is no longer needed.

use super::host::{Host, ask};
use super::weeks::Weeks;
use crate::engine::Day;
use crate::scores::Denial;
use crate::scores::database::{Call, Pruned};
use crate::scores::policy::claim::open_days;

/// The edge function has no timers, so it is one post in this many that makes a tidying due.
pub(super) const TIDY_EVERY: u64 = 32;
/// Many times the number of posts between two batches, so that pruning outruns play.
const PRUNE_BATCH: u32 = 512;
const SETTLE_BATCH: u32 = 4;

pub struct Upkeep<'a, H> {
    pub host: &'a H,
    pub now_seconds: i64,
}

impl<H: Host> Upkeep<'_, H> {
    /// A host runs this when a response says that it is due. The host logs a failure, and the next tidying tries again.
    pub async fn tidy(&self, keep_days: Option<u32>) {
        let _ = self.host.call(Call::Expire { first_open_day: open_days(self.now_seconds).start().0 }).await;
        if let Some(days) = keep_days {
            let _ = self.prune_batch(days, false).await;
        }
    }

    /// Deletes all the results that `keep_days` does not keep, and gives their number.
    pub async fn prune(&self, keep_days: u32) -> Result<u64, Denial> {
        let mut batch = self.prune_batch(keep_days, true).await?;
        let mut deleted = batch.deleted;
        while batch.more {
            batch = self.prune_batch(keep_days, false).await?;
            deleted += batch.deleted;
        }
        Ok(deleted)
    }

    /// A group's results are spared until its weeks have their winners, so a batch first settles a few groups, and one
    /// `from_start` all of them.
    async fn prune_batch(&self, keep_days: u32, from_start: bool) -> Result<Pruned, Denial> {
        let (weeks, mut settled) = (Weeks { host: self.host, now_seconds: self.now_seconds }, 0);
        while (from_start || settled < SETTLE_BATCH) && weeks.settle_another().await? {
            settled += 1;
        }
        // Postgres refuses a time that is millions of days ago.
        let before = (self.now_seconds - i64::from(keep_days) * Day::SECONDS).max(0);
        ask(self.host, Call::Prune { before, batch: PRUNE_BATCH, from_start }).await
    }
}
