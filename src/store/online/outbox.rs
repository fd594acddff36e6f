//! Finished ranked games on their way to the server.

use gloo_timers::callback::Timeout;
use leptos::ev;
use leptos::prelude::*;
use leptos::task::spawn_local;

use super::api::{Api, Failure};
use super::identity::{Identity, guest_name};
use crate::engine::Mode;
use crate::formats::{GameId, Group, Post, Receipt, SavedGame, Settings};
use crate::platform::clock;
use crate::scores::{Row, Submission};
use crate::store::storage::{Storage, Stored};

const FIRST_WAIT_MS: u64 = 2_000;
const LONGEST_WAIT_MS: u64 = 10 * 60_000;
/// A site with no server would otherwise collect posts for ever.
const MOST_WAITING: usize = 100;

#[derive(Clone, Copy)]
pub struct Outbox {
    storage: Storage,
    api: Api,
    identity: Identity,
    is_on: Memo<bool>,
    is_delivering: StoredValue<bool>,
    next_try: StoredValue<Option<Timeout>, LocalStorage>,
}

impl Outbox {
    pub fn new(storage: Storage, settings: Stored<Settings>, api: Api, identity: Identity) -> Self {
        let outbox = Self {
            storage,
            api,
            identity,
            is_on: Memo::new(move |_| settings.get().post),
            is_delivering: StoredValue::new(false),
            next_try: StoredValue::new_local(None),
        };
        Effect::new(move || {
            if outbox.is_on.get() {
                outbox.deliver_in(0);
            }
        });
        window_event_listener(ev::online, move |_| outbox.retry_now());
        outbox
    }

    pub fn waiting(self, id: GameId) -> Option<Post> {
        self.storage.read(&Group::Post.key(id))
    }

    /// The server's answer, if this game is still the latest that its mode has posted.
    pub fn receipt(self, mode: Mode, id: GameId) -> Option<Receipt> {
        self.storage.read(&Group::Receipt.key(mode)).filter(|receipt: &Receipt| receipt.game == id)
    }

    /// Wakes the caller whenever the server has answered a post.
    pub fn track_answers(self) {
        self.storage.track(Group::Receipt);
    }

    /// Oldest first.
    pub fn all(self) -> Vec<(GameId, Post)> {
        let ids = self.storage.numbers(&Group::Post.into()).into_iter().map(GameId);
        ids.filter_map(|id| Some((id, self.waiting(id)?))).collect()
    }

    pub fn add(self, game: &SavedGame) {
        self.put(game.id, &Post { record: game.record.clone(), duration_ms: game.elapsed_ms, failures: 0, due: 0 });
        for id in self.storage.numbers(&Group::Post.into()).into_iter().rev().skip(MOST_WAITING) {
            self.storage.remove(&Group::Post.key(id));
        }
        self.deliver_in(0);
    }

    /// Cuts the back-off short, for when the server is likely to be back.
    pub fn retry_now(self) {
        for (id, post) in self.all() {
            self.put(id, &Post { due: 0, ..post });
        }
        self.deliver_in(0);
    }

    /// Erases the player and their rows from the server. The games on this device stay.
    pub async fn leave_leaderboards(self) -> Result<(), Failure> {
        self.api.erase_player(&self.identity.player_or_new().key).await?;
        self.storage.remove_group(Group::Post);
        self.storage.remove_group(Group::Receipt);
        self.identity.update(|player| player.id = None);
        Ok(())
    }

    pub fn put(self, id: GameId, post: &Post) {
        self.storage.write(&Group::Post.key(id), post);
    }

    pub fn deliver_in(self, ms: u64) {
        self.next_try.set_value(Some(Timeout::new(ms as u32, move || spawn_local(self.deliver()))));
    }

    async fn deliver(self) {
        if self.is_delivering.get_value() {
            return;
        }
        self.is_delivering.set_value(true);
        while self.is_on.get_untracked() {
            let Some((id, post)) = self.all().into_iter().min_by_key(|(_, post)| wait_ms(post)) else { break };
            if wait_ms(&post) > 0 {
                self.deliver_in(wait_ms(&post));
                break;
            }
            let outcome = self.send(&post).await;
            if outcome == Err(Failure::NoServer) {
                // The others would fare no better, so one request answers for all.
                self.all().into_iter().for_each(|(id, post)| self.settle(id, post, Err(Failure::NoServer)));
            } else if self.waiting(id).is_some_and(|now| now.record == post.record) {
                // Otherwise an Undo from the end card has replaced the post meanwhile, or another tab delivered it.
                self.settle(id, post, outcome);
            }
        }
        self.is_delivering.set_value(false);
    }

    async fn send(self, post: &Post) -> Result<Row, Failure> {
        let row = match self.submit(post).await {
            // A name that was chosen offline, imported or since blocked must not cost the player the result.
            Err(Failure::Refused(problem)) if problem.code == "bad_name" => {
                self.identity.update(|player| (player.name, player.renamed) = (guest_name(), false));
                self.submit(post).await
            }
            outcome => outcome,
        }?;
        let player = self.identity.player_or_new();
        let is_name_new = player.renamed && player.name != row.name;
        let renaming = if is_name_new { self.api.rename(&player.key, &player.name).await } else { Ok(()) };
        self.identity.update(|player| {
            player.id = Some(row.player.clone());
            match renaming {
                Ok(()) => player.renamed = false,
                Err(Failure::Refused(_)) => (player.name, player.renamed) = (row.name.clone(), false),
                Err(Failure::NoServer | Failure::Unreachable(_)) => {}
            }
        });
        Ok(row)
    }

    async fn submit(self, Post { record, duration_ms, .. }: &Post) -> Result<Row, Failure> {
        let player = self.identity.player_or_new();
        let submission = Submission {
            rules: Some(record.rules),
            mode: record.mode.to_string(),
            seed: record.seed.to_string(),
            log: record.log.clone(),
            name: Some(player.name),
            duration_ms: Some(*duration_ms),
        };
        self.api.post(&player.key, &submission).await
    }

    fn settle(self, id: GameId, post: Post, outcome: Result<Row, Failure>) {
        let (rank, refusal) = match outcome {
            Ok(row) => (row.rank, None),
            Err(Failure::Refused(problem)) => (None, Some(problem.message)),
            Err(Failure::Unreachable(seconds)) => return self.put(id, &put_off(post, seconds)),
            Err(Failure::NoServer) => return self.put(id, &put_off(post, None)),
        };
        self.storage.write(&Group::Receipt.key(post.record.mode), &Receipt { game: id, rank, refusal });
        self.storage.remove(&Group::Post.key(id));
    }
}

/// The wait doubles with each failure, and is at least what the server asked for.
fn put_off(post: Post, asked_seconds: Option<u32>) -> Post {
    let asked_ms = u64::from(asked_seconds.unwrap_or(0)) * 1000;
    let wait_ms = (FIRST_WAIT_MS << post.failures.min(10)).max(asked_ms).min(LONGEST_WAIT_MS);
    Post { due: clock::unix_ms() + wait_ms, failures: post.failures.saturating_add(1), ..post }
}

/// How long a post still has to wait. One due impossibly late was stamped by a clock that has since been set back.
fn wait_ms(post: &Post) -> u64 {
    Some(post.due.saturating_sub(clock::unix_ms())).filter(|&wait| wait <= LONGEST_WAIT_MS).unwrap_or(0)
}
