//! Deleting what is no longer needed.

use serde::{Deserialize, Serialize};

use crate::api::database::{Call, Id, Lock, Pool, Query, Statement, Transaction, Unavailable};
use crate::api::groups::tables;
use crate::api::scores::claim::{first_open_week, open_days, opening_of};
use crate::engine::Day;

/// The edge function has no timers, so it is one post in this many that makes a tidying due.
pub const TIDY_EVERY: u64 = 32;
/// Many times the number of posts between two batches, so that pruning outruns play.
const PRUNE_BATCH: u32 = 512;
const SETTLE_BATCH: u32 = 4;

/// Goes through the next `batch` scores, and deletes those posted `before` a Unix time that are neither a best, nor
/// first on a board, nor a hidden player's, nor a member's Daily from the week before their group's `open_week` on.
/// A seed whose last score goes stays its player's.
#[derive(Serialize)]
struct Prune {
    before: i64,
    batch: u32,
    from_start: bool,
}

#[derive(Deserialize)]
struct Pruned {
    deleted: u64,
    /// Whether it stopped short of the scores that are too new. If not, the next call starts from the oldest.
    more: bool,
}

impl Call for Prune {
    const NAME: &str = "prune";
    type Answer = Pruned;
}

const FORGET_CLOSED_DAILIES: Statement<Day> = Statement::new("delete from closed_claims where day > 0 and day < $1");
const UNSETTLED: Query<(Day, u32), Id> =
    Query::new("select id from groups where open_week < $1 order by open_week limit $2");

pub struct Upkeep<'a, D> {
    pub database: &'a D,
    pub now_seconds: i64,
}

impl<D: Pool> Upkeep<'_, D> {
    /// A host runs this when a response says that it is due. After a failure, the next one tries again.
    pub async fn tidy(&self, keep_days: Option<u32>) -> Result<(), Unavailable> {
        let transaction = self.database.begin(Lock::Nothing).await?;
        FORGET_CLOSED_DAILIES.run(&transaction, *open_days(self.now_seconds).start()).await?;
        transaction.commit().await?;
        if let Some(days) = keep_days {
            self.settle_some().await?;
            self.prune_batch(days, false).await?;
        }
        Ok(())
    }

    /// Deletes all the results that `keep_days` does not keep, and gives their number. It takes a `rest` between its
    /// steps, for a server that is waiting to write.
    pub async fn prune(&self, keep_days: u32, rest: impl AsyncFn()) -> Result<u64, Unavailable> {
        while self.settle_some().await? {
            rest().await;
        }
        let mut batch = self.prune_batch(keep_days, true).await?;
        let mut deleted = batch.deleted;
        while batch.more {
            rest().await;
            batch = self.prune_batch(keep_days, false).await?;
            deleted += batch.deleted;
        }
        Ok(deleted)
    }

    /// A group's results are spared until its closed weeks are stored. Says whether any group had some.
    async fn settle_some(&self) -> Result<bool, Unavailable> {
        let due = UNSETTLED.all(self.database, (first_open_week(self.now_seconds), SETTLE_BATCH)).await?;
        for &Id { id } in &due {
            let transaction = self.database.begin(Lock::Group { id }).await?;
            tables::settle(&transaction, id, self.now_seconds).await?;
            transaction.commit().await?;
        }
        Ok(!due.is_empty())
    }

    /// Nothing of a week that is still open is deleted, however few days are kept.
    async fn prune_batch(&self, keep_days: u32, from_start: bool) -> Result<Pruned, Unavailable> {
        let too_old = self.now_seconds - i64::from(keep_days) * Day::SECONDS;
        // Postgres refuses a time that is millions of days ago.
        let before = too_old.min(opening_of(first_open_week(self.now_seconds))).max(0);
        Prune { before, batch: PRUNE_BATCH, from_start }.ask(self.database).await
    }
}
