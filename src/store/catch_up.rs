//! All that the store does with the server unasked. Nothing in play waits for it.

use super::call_error::CallError;
use super::context::Store;
use super::signals::*;
use super::sync::SyncStatus;
use crate::formats::{GameId, Post};

impl Store {
    /// Wakes the caller when there may be something new to send.
    pub fn track_work(self) {
        self.account.track_work();
    }

    /// Whether `catch_up` could make any call. It is all of this file that the first download needs.
    pub fn has_work(self) -> bool {
        let state = self.account.latest_state();
        let has_unsent = || !state.unsent_mends.is_empty() || self.identity.has_unsent_name() || self.outbox.has_any();
        self.account.has_network() && (state.syncs || state.is_unsure || untrack(has_unsent))
    }

    /// Syncs, and then sends the name and the results that wait. Gives the milliseconds until it should be called again,
    /// if anything is left.
    pub async fn catch_up(self) -> Option<u64> {
        let _turn = self.syncing.turn.get_value().lock_arc().await;
        let sync_wait_ms = self.syncing.run().await;
        self.outbox.retain(|id, post| !self.is_second_attempt(id, post));
        let post_wait_ms = match self.syncing.obstacle() {
            Some(failure) => self.outbox.put_off_all(&failure),
            None => self.account.deliver().await,
        };
        sync_wait_ms.into_iter().chain(post_wait_ms).min()
    }

    pub fn sync_status(self) -> SyncStatus {
        self.syncing.status()
    }

    /// Whether a linked device holds something that the ledger may lack.
    pub fn has_unsynced(self) -> bool {
        self.account.state().syncs && self.syncing.has_news()
    }

    /// For a ledger that is damaged.
    pub async fn replace_ledger(self) -> Result<(), CallError> {
        let turn = self.syncing.turn.get_value().lock_arc().await;
        self.syncing.replace_ledger().await?;
        drop(turn);
        self.catch_up().await;
        Ok(())
    }

    /// Another device's attempt at that Daily stands, so this one is not to be posted.
    fn is_second_attempt(self, id: GameId, post: &Post) -> bool {
        post.record.puzzle().is_some_and(|day| self.history.around(day).find(id).is_some_and(|own| !own.is_attempt()))
    }
}
