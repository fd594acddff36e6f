//! Finished ranked games, and a new name, on their way to the server.

use gloo_timers::callback::Timeout;
use leptos::ev;
use leptos::prelude::*;
use leptos::task::spawn_local;
use wasm_split_helpers::{SplitLoaderError, wasm_split};

use super::api::{Failure, Method, parse};
use super::identity::Identity;
use crate::engine::Mode;
use crate::formats::envelope::to_json;
use crate::formats::{GameId, Group, Post, Receipt, SavedGame, Settings, title_of};
use crate::platform::clock;
use crate::scores::{Code, Row, Submission};
use crate::store::news::News;
use crate::store::storage::{Storage, Stored};

const FIRST_WAIT_MS: u64 = 2_000;
const LONGEST_WAIT_MS: u64 = 10 * 60_000;
/// For a name that could not be sent, or a chunk that did not load.
const RETRY_MS: u64 = 20_000;
/// A site with no server would otherwise collect posts for ever.
const MOST_WAITING: usize = 100;

/// How far a ranked game's result has got. Every screen that speaks of that reads it here.
#[derive(Clone, PartialEq)]
pub enum Posting {
    /// The player has turned posting off.
    Off,
    Sending,
    /// It will be tried again. With the reason why the last try failed.
    Waiting(String),
    /// With its place among the board's rows at the time.
    Posted(Option<u32>),
    Refused(String),
    /// It was never sent, or its mode has posted another game since.
    Unknown,
}

impl Posting {
    /// Why the result is not on its board.
    pub fn explanation(&self) -> Option<String> {
        Some(match self {
            Self::Off => "This result was not sent to the leaderboard, since that is off in Settings.".to_owned(),
            Self::Sending => "Posting your result…".to_owned(),
            Self::Waiting(reason) => format!("{reason} Your result is kept, and will be tried again."),
            Self::Refused(reason) => format!("Not posted. {reason}"),
            Self::Posted(_) | Self::Unknown => return None,
        })
    }
}

#[derive(Clone, Copy)]
pub struct Outbox {
    /// The game on the screen, whose card gives its own news.
    pub shown_game: StoredValue<Option<GameId>>,
    storage: Storage,
    settings: Stored<Settings>,
    identity: Identity,
    news: News,
    is_on: Memo<bool>,
    is_delivering: StoredValue<bool>,
    next_try: StoredValue<Option<Timeout>, LocalStorage>,
}

impl Outbox {
    pub fn new(storage: Storage, settings: Stored<Settings>, identity: Identity, news: News) -> Self {
        let outbox = Self {
            shown_game: StoredValue::new(None),
            storage,
            settings,
            identity,
            news,
            is_on: Memo::new(move |_| settings.get().post),
            is_delivering: StoredValue::new(false),
            next_try: StoredValue::new_local(None),
        };
        let has_unsent_name = Memo::new(move |_| identity.has_unsent_name());
        Effect::new(move || {
            if outbox.is_on.get() | has_unsent_name.get() {
                outbox.deliver_in(0);
            }
        });
        window_event_listener(ev::online, move |_| outbox.retry_now());
        outbox
    }

    pub fn posting(self, mode: Mode, id: GameId) -> Posting {
        let receipt = self.storage.read(&Group::Receipt.key(mode)).filter(|receipt: &Receipt| receipt.game == id);
        match (self.waiting(id), receipt) {
            (None, Some(Receipt { refusal: Some(reason), .. })) => Posting::Refused(reason),
            (None, Some(Receipt { rank, .. })) => Posting::Posted(rank),
            _ if !self.is_on.get() => Posting::Off,
            (Some(Post { failures: 0, .. }), _) => Posting::Sending,
            (Some(Post { reason, .. }), _) => Posting::Waiting(reason.unwrap_or(Failure::NO_ANSWER.to_string())),
            (None, None) => Posting::Unknown,
        }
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
        let (record, duration_ms) = (game.record.clone(), game.elapsed_ms);
        self.put(game.id, &Post { record, duration_ms, failures: 0, due: 0, reason: None });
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

    /// Erases the player and their rows from the server, and turns posting off. The games on this device stay.
    pub async fn leave_leaderboards(self) -> Result<(), Failure> {
        self.identity.erase_from_server().await?;
        self.settings.update(|settings| settings.post = false);
        self.storage.remove_group(Group::Post);
        self.storage.remove_group(Group::Receipt);
        Ok(())
    }

    pub fn deliver_in(self, ms: u64) {
        self.next_try.set_value(Some(Timeout::new(ms as u32, move || spawn_local(self.deliver_if_any()))));
    }

    /// An empty outbox leaves the chunk unfetched.
    async fn deliver_if_any(self) {
        let has_any = untrack(|| self.identity.has_unsent_name() || (self.is_on.get() && !self.all().is_empty()));
        if has_any && start_delivering(self).await.is_err() {
            self.deliver_in(RETRY_MS);
        }
    }

    fn waiting(self, id: GameId) -> Option<Post> {
        self.storage.read(&Group::Post.key(id))
    }

    fn put(self, id: GameId, post: &Post) {
        self.storage.write(&Group::Post.key(id), post);
    }

    async fn deliver(self) {
        if self.is_delivering.get_value() {
            return;
        }
        self.is_delivering.set_value(true);
        let wait_ms = loop {
            let is_name_stuck = self.identity.has_unsent_name() && !self.identity.send_name().await;
            let name_wait_ms = is_name_stuck.then_some(RETRY_MS);
            let next = self.all().into_iter().min_by_key(|(_, post)| wait_ms(post));
            match next.filter(|_| self.is_on.get_untracked()) {
                Some((id, post)) if wait_ms(&post) == 0 => self.deliver_one(id, post).await,
                next => break next.map(|(_, post)| wait_ms(&post)).into_iter().chain(name_wait_ms).min(),
            }
        };
        if let Some(ms) = wait_ms {
            self.deliver_in(ms);
        }
        self.is_delivering.set_value(false);
    }

    async fn deliver_one(self, id: GameId, post: Post) {
        let outcome = match self.submit(&post).await {
            // A name that was chosen offline, imported or since blocked must not cost the player the result.
            Err(Failure::Refused { code: Code::BadName, message }) => {
                self.identity.take_name_back(&message);
                self.submit(&post).await
            }
            outcome => outcome,
        };
        if outcome == Err(Failure::NoServer) {
            // The others would fare no better, so one request answers for all.
            self.all().into_iter().for_each(|(id, post)| self.settle(id, post, Err(Failure::NoServer)));
        } else if self.waiting(id).is_some_and(|now| now.record == post.record) {
            // Otherwise an Undo from the end card has replaced the post meanwhile, or another tab delivered it.
            self.settle(id, post, outcome);
        }
    }

    async fn submit(self, Post { record, duration_ms, .. }: &Post) -> Result<Row, Failure> {
        let submission = Submission {
            rules: Some(record.rules),
            mode: record.mode.to_string(),
            seed: record.seed.to_string(),
            log: record.log.clone(),
            name: Some(self.identity.player_or_new().name),
            duration_ms: Some(*duration_ms),
        };
        let row = match self.identity.call(Method::POST, "scores", Some(to_json(&submission))).await {
            // These say that the API's address is wrong, and nothing of the game.
            Err(Failure::Refused { code: Code::NotFound | Code::MethodNotAllowed, .. }) => None,
            answer => Some(parse::<Row>(&answer?)?),
        };
        let row = row.filter(|row| !row.player.is_empty()).ok_or(Failure::NoServer)?;
        self.identity.update(|player| {
            player.id = Some(row.player.clone());
            if player.name == row.name {
                player.settle_name(row.name.clone());
            }
        });
        Ok(row)
    }

    fn settle(self, id: GameId, post: Post, outcome: Result<Row, Failure>) {
        let (rank, refusal) = match outcome {
            Ok(row) => (row.rank, None),
            Err(Failure::Refused { message, .. }) => (None, Some(message)),
            Err(failure) => return self.put(id, &put_off(post, &failure)),
        };
        if let Some(reason) = refusal.as_ref().filter(|_| self.shown_game.get_value() != Some(id)) {
            self.news.add(format!("Your {} result was not posted. {reason}", title_of(&post.record)));
        }
        self.storage.write(&Group::Receipt.key(post.record.mode), &Receipt { game: id, rank, refusal });
        self.storage.remove(&Group::Post.key(id));
    }
}

/// Keeps all that talks to the server out of the first download.
#[wasm_split(chunk, fallible)]
fn start_delivering(outbox: Outbox) -> Result<(), SplitLoaderError> {
    spawn_local(outbox.deliver());
    Ok(())
}

/// The wait doubles with each failure, and is at least what the server asked for.
fn put_off(post: Post, failure: &Failure) -> Post {
    let asked_seconds = if let Failure::Unreachable { retry_after, .. } = failure { *retry_after } else { None };
    let asked_ms = u64::from(asked_seconds.unwrap_or(0)) * 1000;
    let wait_ms = (FIRST_WAIT_MS << post.failures.min(10)).max(asked_ms).min(LONGEST_WAIT_MS);
    let (failures, reason) = (post.failures.saturating_add(1), Some(failure.to_string()));
    Post { due: clock::unix_ms() + wait_ms, failures, reason, ..post }
}

/// How long a post still has to wait. One due impossibly late was stamped by a clock that has since been set back.
fn wait_ms(post: &Post) -> u64 {
    Some(post.due.saturating_sub(clock::unix_ms())).filter(|&wait| wait <= LONGEST_WAIT_MS).unwrap_or(0)
}
