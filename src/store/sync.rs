//! Keeps a player's devices in step: the ledger is fetched, its results are merged, and it is put back if ours add to it.

use std::sync::Arc;

use async_lock::Mutex;

use super::call_error::{CallError, SyncError};
use super::history::{History, Source};
use super::host::ClockAndRandom;
use super::notices::{Notice, Notices};
use super::online::Account;
use super::signals::*;
use super::storage::Stored;
use crate::api::Code;
use crate::formats::{Delay, GameResult, Ledger, Settings};

/// Another device can write between this one's fetch and its put.
const TRIES: usize = 3;

#[derive(Clone, Debug, PartialEq)]
pub enum SyncStatus {
    /// The device has no code.
    Off,
    /// It has something to send, or has yet to ask during this visit.
    Waiting,
    InStep,
    Failed(SyncError),
}

#[derive(Clone, Copy)]
pub struct Syncing {
    pub merged: Trigger,
    /// One catching up at a time.
    pub turn: StoredValue<Arc<Mutex<()>>>,
    /// The latest during this visit.
    outcome: RwSignal<Option<Result<(), SyncError>>>,
    failures: StoredValue<u32>,
    /// The try under way, or the last, has learnt whether another device turned posting off.
    has_heard: StoredValue<bool>,
    account: Account,
    history: History,
    settings: Stored<Settings>,
    notices: Notices,
    host: ClockAndRandom,
}

impl Syncing {
    pub fn new(
        account: Account,
        history: History,
        settings: Stored<Settings>,
        notices: Notices,
        host: ClockAndRandom,
    ) -> Self {
        Self {
            merged: Trigger::new(),
            turn: StoredValue::default(),
            outcome: RwSignal::new(None),
            failures: StoredValue::new(0),
            has_heard: StoredValue::new(false),
            account,
            history,
            settings,
            notices,
            host,
        }
    }

    pub fn status(self) -> SyncStatus {
        match self.outcome.get() {
            _ if !self.account.state().syncs => SyncStatus::Off,
            Some(Err(error)) => SyncStatus::Failed(error),
            Some(Ok(())) if !self.has_news() => SyncStatus::InStep,
            Some(Ok(())) | None => SyncStatus::Waiting,
        }
    }

    /// Whether anything that is shared has changed here since the last sync.
    pub fn has_news(self) -> bool {
        let state = self.account.state();
        state.ledger.is_none()
            || state.digest != self.history.digest()
            || state.posting_was_off == self.settings.get().post
    }

    /// Syncs if the device has a code, or turns out to be one that should. After a failure it gives the wait until the
    /// next try.
    pub async fn run(self) -> Option<u64> {
        self.has_heard.set_value(false);
        let outcome = match self.try_once().await {
            // The device goes on by itself, and has said so.
            Err(SyncError::Call(CallError::Unlinked { .. })) => Ok(()),
            Err(SyncError::Call(failure)) if failure.code() == Some(Code::UnknownPlayer) => {
                Err(CallError::later(Delay::UnknownPlayer).into())
            }
            outcome => outcome,
        };
        let (error, last_error) = (outcome.clone().err(), self.outcome.get_untracked().and_then(Result::err));
        if error != last_error {
            last_error.into_iter().for_each(|error| self.notices.dismiss(&Notice::NotInStep(error)));
            error
                .iter()
                .filter(|error| needs_player(error))
                .for_each(|error| self.notices.add(Notice::NotInStep(error.clone())));
        }
        self.outcome.set(Some(outcome));
        let earlier_failures = self.failures.get_value();
        self.failures.set_value(if error.is_some() { earlier_failures + 1 } else { 0 });
        match error? {
            SyncError::Call(failure) => Some(failure.wait_ms(earlier_failures)),
            SyncError::Ledger(_) => None,
        }
    }

    /// Why posts must wait: the player may have turned posting off on another device, or be on another database.
    pub fn obstacle(self) -> Option<CallError> {
        let state = self.account.latest_state();
        let Some(Err(SyncError::Call(failure))) = self.outcome.get_untracked() else { return None };
        Some(failure).filter(|failure| {
            failure.delay().is_some() && !self.has_heard.get_value() && (state.syncs || state.is_unsure)
        })
    }

    /// Puts this device's results in the place of a damaged ledger. The other devices then add theirs again.
    pub async fn replace_ledger(self) -> Result<(), CallError> {
        let (_, tag) = self.account.ledger().await?;
        self.merge_and_put(&Ledger::default(), tag).await
    }

    /// In two calls, as a rule: a fetch and a put while there is news, and otherwise the player and, if the ledger has
    /// changed, a fetch.
    async fn try_once(self) -> Result<(), SyncError> {
        let has_news = || untrack(|| self.has_news());
        let is_quiet = self.account.latest_state().syncs && !has_news();
        let me = if is_quiet || self.account.is_check_due() { self.account.check().await? } else { None };
        let state = self.account.latest_state();
        if !state.syncs {
            return Ok(());
        }
        if !has_news() && me.is_some_and(|me| Some(me.ledger) == state.ledger) {
            self.account.update(|state| state.synced_at = Some(self.host.clock().unix_ms()));
            return Ok(());
        }
        for _ in 0..TRIES {
            let (text, tag) = self.account.ledger().await?;
            let theirs = Ledger::parse(&text).map_err(SyncError::Ledger)?;
            match self.merge_and_put(&theirs, tag).await {
                Err(failure) if failure.code() == Some(Code::StaleLedger) => {}
                outcome => return Ok(outcome?),
            }
        }
        Err(CallError::later(Delay::Busy).into())
    }

    async fn merge_and_put(self, theirs: &Ledger, mut tag: String) -> Result<(), CallError> {
        let post = self.merge_posting(theirs.post);
        let (posting_was_off, clock) = (!self.settings.latest().post, self.host.clock());
        self.has_heard.set_value(true);
        self.merge_results(theirs).await;

        // Whatever changes from here on is news for the next sync.
        let (digest, results) = untrack(|| (self.history.digest(), self.history.all()));
        clock.next_turn().await;
        let record_of = |result: &GameResult| theirs.record_of(result).or_else(|| self.history.record(result));
        let ours = untrack(|| Ledger::new(&results, post, record_of));
        if ours != *theirs {
            clock.next_turn().await;
            tag = self.account.put_ledger(ours.to_text(), &tag).await?;
        }
        self.account.update(|state| {
            (state.ledger, state.digest, state.synced_at) = (Some(tag), digest, Some(clock.unix_ms()));
            state.posting_was_off = posting_was_off;
        });
        Ok(())
    }

    /// Gives the ledger's setting. Off reaches every device, but none is turned on from elsewhere.
    fn merge_posting(self, theirs: Option<bool>) -> bool {
        let own = self.settings.latest().post;
        let is_changed_here = own == self.account.latest_state().posting_was_off;
        let post = theirs.filter(|_| !is_changed_here).unwrap_or(own);
        if own && !post {
            self.settings.update(|settings| settings.post = false);
            self.account.update(|state| state.posting_was_off = true);
            self.notices.add(Notice::PostingTurnedOffElsewhere);
        }
        post
    }

    /// A result that the player has seen does not change without a word.
    async fn merge_results(self, theirs: &Ledger) {
        let clock = self.host.clock();
        clock.next_turn().await;
        let added = self.history.add_many(theirs.entries(), Source::Elsewhere).await;
        if added.replaced_attempts > 0 {
            self.notices.add(Notice::AttemptsReplaced(added.replaced_attempts));
        }
        if added.has_cleared {
            self.notices.add(Notice::ClearedElsewhere);
        }
        self.merged.notify();
        // A game may end while the page has its turn.
        loop {
            clock.next_turn().await;
            let unmarked = untrack(|| self.history.newly_shared());
            if unmarked.is_empty() {
                break;
            }
            self.history.add_many(unmarked, Source::Elsewhere).await;
        }
    }
}

/// A server that is out of reach is no news.
fn needs_player(error: &SyncError) -> bool {
    match error {
        SyncError::Call(failure) => matches!(failure.delay(), None | Some(Delay::UnknownPlayer)),
        SyncError::Ledger(_) => true,
    }
}
