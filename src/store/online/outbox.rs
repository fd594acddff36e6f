//! Finished ranked games that wait for the server, and its answers.

use crate::api::Code;
use crate::engine::{Mode, Start};
use crate::formats::{Delay, GameId, Post, Prefix, Receipt, SavedGame, Settings};
use crate::store::call_error::{CallError, LONGEST_WAIT_MS};
use crate::store::host::ClockAndRandom;
use crate::store::notices::{Notice, Notices};
use crate::store::signals::*;
use crate::store::storage::{Storage, Stored, Table};

/// A site with no server would otherwise collect posts for ever.
const MOST_WAITING: usize = 100;
const REMOVED: &str = "removed";

/// How far a ranked game's result has got. Every screen that speaks of that reads it here.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Posting {
    /// The player has turned posting off.
    Off,
    Sending,
    /// It will be tried again.
    Waiting(Delay),
    /// With its place among the board's rows at the time.
    Posted(Option<u32>),
    /// With no code if this release does not know it.
    Refused(Option<Code>),
    /// By the site's owner.
    Removed,
    /// It was never sent from here, or its mode has posted another game since.
    Unknown,
}

#[derive(Clone, Copy)]
pub struct Outbox {
    posts: Table<GameId, Post>,
    receipts: Table<Mode, Receipt>,
    /// The game on the screen, whose card gives its own news.
    shown_game: StoredValue<Option<GameId>>,
    settings: Stored<Settings>,
    notices: Notices,
    host: ClockAndRandom,
}

impl Outbox {
    pub(in crate::store) fn new(
        storage: Storage,
        settings: Stored<Settings>,
        notices: Notices,
        host: ClockAndRandom,
    ) -> Self {
        let (posts, receipts) = (Table::claim(storage, Prefix::Post), Table::claim(storage, Prefix::Receipt));
        Self { posts, receipts, shown_game: StoredValue::new(None), settings, notices, host }
    }

    pub fn posting(self, mode: Mode, id: GameId) -> Posting {
        match (self.posts.get(id), self.receipts.get(mode).filter(|receipt| receipt.game == id)) {
            (None, Some(Receipt { refusal: Some(code), .. })) if code == REMOVED => Posting::Removed,
            (None, Some(Receipt { refusal: Some(code), .. })) => Posting::Refused(code.parse().ok()),
            (None, Some(Receipt { rank, .. })) => Posting::Posted(rank),
            _ if !self.settings.get().post => Posting::Off,
            (Some(Post { failures: 0, .. }), _) => Posting::Sending,
            (Some(Post { reason, .. }), _) => Posting::Waiting(reason.unwrap_or(Delay::NoAnswer)),
            (None, None) => Posting::Unknown,
        }
    }

    /// Wakes the caller whenever the server has answered a post.
    pub fn track_answers(self) {
        self.receipts.track();
    }

    /// Oldest first.
    pub fn all(self) -> Vec<(GameId, Post)> {
        self.posts.names().into_iter().filter_map(|id| Some((id, self.posts.get(id)?))).collect()
    }

    /// Cuts every wait short, for when the server is likely to be back.
    pub fn stop_waiting(self) {
        self.amend_all(|post| post.due = 0);
    }

    pub(in crate::store) fn show(self, game: GameId) {
        self.shown_game.set_value(Some(game));
    }

    /// The next screen's game may be shown already.
    pub(in crate::store) fn stop_showing(self, game: GameId) {
        self.shown_game.write_value().take_if(|shown| *shown == game);
    }

    /// Whether any could be sent now or later.
    pub(in crate::store) fn has_any(self) -> bool {
        self.settings.latest().post && !self.posts.names().is_empty()
    }

    pub(in crate::store) fn add(self, game: &SavedGame) {
        let (record, duration_ms) = (game.record.clone(), game.elapsed_ms);
        self.put(game.id, &Post { record, duration_ms, failures: 0, due: 0, reason: None, may_be_posted: false });
        self.posts.names().into_iter().rev().skip(MOST_WAITING).for_each(|id| self.posts.remove(id));
    }

    pub(in crate::store) fn put(self, id: GameId, post: &Post) {
        self.posts.put(id, post);
    }

    pub(in crate::store) fn retain(self, is_kept: impl Fn(GameId, &Post) -> bool) {
        untrack(|| {
            self.all().iter().filter(|(id, post)| !is_kept(*id, post)).for_each(|(id, _)| self.posts.remove(*id))
        });
    }

    /// An export takes a copy of each, which another device may post.
    pub(in crate::store) fn note_copied(self) {
        self.amend_all(|post| post.may_be_posted = true);
    }

    /// For a failure that any post would meet. Gives the shortest wait.
    pub(in crate::store) fn put_off_all(self, failure: &CallError) -> Option<u64> {
        self.next()?;
        self.amend_all(|post| {
            if self.wait_ms(post) == 0 {
                self.put_off(post, failure);
            }
        });
        Some(self.wait_ms(&self.next()?.1))
    }

    /// The one that is due first, unless posting is off.
    pub(super) fn next(self) -> Option<(GameId, Post)> {
        let posts = untrack(|| self.all()).into_iter().filter(|_| self.settings.latest().post);
        posts.min_by_key(|(_, post)| self.wait_ms(post))
    }

    /// One that is due impossibly late was stamped by a clock that has since been set back.
    pub(super) fn wait_ms(self, post: &Post) -> u64 {
        Some(post.due.saturating_sub(self.host.clock().unix_ms())).filter(|&wait| wait <= LONGEST_WAIT_MS).unwrap_or(0)
    }

    /// Whether it is still the one to send. An Undo may have replaced it, or another tab delivered it.
    pub(super) fn holds(self, id: GameId, post: &Post) -> bool {
        untrack(|| self.posts.get(id)).is_some_and(|now| now.record == post.record)
    }

    pub(super) fn put_off(self, post: &mut Post, failure: &CallError) {
        post.due = self.host.clock().unix_ms() + failure.wait_ms(post.failures);
        (post.failures, post.reason) = (post.failures.saturating_add(1), failure.delay());
    }

    /// Takes the server's last word: the rank, or the refusal.
    pub(super) fn settle(self, id: GameId, post: &Post, answer: Result<Option<u32>, Code>) {
        if let Some(code) = answer.err().filter(|_| self.shown_game.get_value() != Some(id)) {
            self.notices.add(Notice::NotPosted((&post.record).into(), code));
        }
        let refusal = answer.err().map(|code| <&str>::from(code).to_owned());
        let seed = Some(post.record.seed.to_string());
        self.receipts.put(post.record.mode, &Receipt { game: id, rank: answer.ok().flatten(), refusal, seed });
        self.posts.remove(id);
    }

    pub(super) fn note_removed(self, Start { mode, seed, .. }: Start) {
        if let Some(receipt) = untrack(|| self.receipts.get(mode)).filter(|one| one.seed == Some(seed.to_string())) {
            self.receipts.put(mode, &Receipt { rank: None, refusal: Some(REMOVED.to_owned()), ..receipt });
        }
    }

    /// The server keeps a hidden player's posts, so they all leave the boards together, and come back together.
    pub(super) fn note_hidden(self, is_hidden: bool) {
        let refusal = |is_hidden: bool| is_hidden.then(|| <&str>::from(Code::HiddenPlayer).to_owned());
        for mode in Mode::all() {
            if let Some(receipt) = untrack(|| self.receipts.get(mode)).filter(|one| one.refusal == refusal(!is_hidden))
            {
                self.receipts.put(mode, &Receipt { rank: None, refusal: refusal(is_hidden), ..receipt });
            }
        }
    }

    /// For a device that becomes another player, whose ranks they are not. A value that cannot be read is kept.
    pub(super) fn forget_ranks(self) {
        let readable = untrack(|| Mode::all().filter(|&mode| self.receipts.get(mode).is_some()).collect::<Vec<_>>());
        readable.into_iter().for_each(|mode| self.receipts.remove(mode));
    }

    /// For the same, if the former player's rows stay: a result must not be on a board under both.
    pub(super) fn drop_those_maybe_posted(self) {
        for (id, post) in untrack(|| self.all()).iter().filter(|(_, post)| post.may_be_posted) {
            self.settle(*id, post, Err(Code::UnlinkedDevice));
        }
    }

    fn amend_all(self, change: impl Fn(&mut Post)) {
        for (id, before) in untrack(|| self.all()) {
            let mut post = before.clone();
            change(&mut post);
            if post != before {
                self.put(id, &post);
            }
        }
    }
}
