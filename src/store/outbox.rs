//! Finished ranked games on their way to the server. Nothing waits for them.

use std::cell::{Cell, RefCell};

use leptos::task::spawn_local;

use super::api::{self, Failure};
use super::{player, settings, vault};
use crate::engine::Mode;
use crate::formats::envelope::to_json;
use crate::formats::{GameId, Post, Receipt, SavedGame};
use crate::platform::timer::Timer;
use crate::platform::{clock, page};
use crate::scores::{Row, Submission};

const FIRST_WAIT_MS: u64 = 2_000;
const LONGEST_WAIT_MS: u64 = 10 * 60_000;
/// A site with no server would otherwise collect posts for ever.
const MOST_WAITING: usize = 100;

thread_local! {
    static IS_DELIVERING: Cell<bool> = const { Cell::new(false) };
    static NEXT_TRY: RefCell<Option<Timer>> = const { RefCell::new(None) };
}

fn key(id: GameId) -> String {
    format!("post:{id}")
}

pub fn waiting(id: GameId) -> Option<Post> {
    vault::read(&key(id))
}

/// Oldest first.
pub(super) fn all() -> Vec<(GameId, Post)> {
    vault::numbers("post:").into_iter().map(GameId).filter_map(|id| Some((id, waiting(id)?))).collect()
}

pub fn receipt(mode: Mode, id: GameId) -> Option<Receipt> {
    vault::read(&format!("receipt:{mode}")).filter(|receipt: &Receipt| receipt.game == id)
}

pub(super) fn put(id: GameId, post: &Post) {
    vault::write(&key(id), post);
}

pub(super) fn add(game: &SavedGame) {
    if !settings::get().post || page::is_single_file() {
        return;
    }
    settings::remember(&|habits| habits.first_ranked = habits.first_ranked.or(Some(game.id)));
    put(game.id, &Post { record: game.record.clone(), duration_ms: game.elapsed_ms, failures: 0, due: 0 });
    for id in vault::numbers("post:").into_iter().rev().skip(MOST_WAITING) {
        vault::remove(&key(GameId(id)));
    }
    deliver_in(0);
}

/// Cuts the back-off short, for when the server is likely to be back.
pub fn retry_now() {
    for (id, post) in all() {
        put(id, &Post { due: 0, ..post });
    }
    deliver_in(0);
}

pub(super) fn deliver_in(ms: u64) {
    NEXT_TRY.set(Some(Timer::new(ms as u32, Box::new(|| spawn_local(deliver())))));
}

/// How long a post still has to wait. One due impossibly late was stamped by a clock that has since been set back.
fn wait_ms(post: &Post) -> u64 {
    Some(post.due.saturating_sub(clock::unix_ms())).filter(|&wait| wait <= LONGEST_WAIT_MS).unwrap_or(0)
}

async fn deliver() {
    if IS_DELIVERING.replace(true) {
        return;
    }
    while settings::get().post {
        let Some((id, post)) = all().into_iter().min_by_key(|(_, post)| wait_ms(post)) else { break };
        if wait_ms(&post) > 0 {
            deliver_in(wait_ms(&post));
            break;
        }
        let outcome = send(&post).await;
        if matches!(outcome, Err(Failure::NoServer)) {
            // The others would fare no better, so one request answers for all.
            all().into_iter().for_each(|(id, post)| settle(id, post, Err(Failure::NoServer)));
        } else if waiting(id).is_some_and(|now| now.record == post.record) {
            // Otherwise an Undo from the end card has replaced the post meanwhile, or another tab delivered it.
            settle(id, post, outcome);
        }
    }
    IS_DELIVERING.set(false);
}

async fn send(post: &Post) -> Result<Row, Failure> {
    let record = &post.record;
    let mut is_guest = false;
    let row = loop {
        let player = player::get();
        let submission = Submission {
            rules: Some(record.rules),
            mode: record.mode.to_string(),
            seed: record.seed.to_string(),
            log: record.log.clone(),
            name: Some(player.name),
            duration_ms: Some(post.duration_ms),
        };
        match api::call("POST", "scores", Some(&to_json(&submission))).await {
            // A name that was chosen offline, imported or since blocked must not cost the player the result.
            Err(Failure::Refused(problem)) if problem.code == "bad_name" && !is_guest => {
                is_guest = true;
                player::change(&|player| (player.name, player.renamed) = (player::guest_name(), false));
            }
            outcome => {
                break api::parse::<Row>(&outcome?).filter(|row| !row.player.is_empty()).ok_or(Failure::NoServer)?;
            }
        }
    };
    let player = player::get();
    let outcome =
        if player.renamed && player.name != row.name { Some(player::send_name(&player.name).await) } else { None };
    player::change(&|player| {
        player.id = Some(row.player.clone());
        match &outcome {
            Some(Err(Failure::Refused(_))) => (player.name, player.renamed) = (row.name.clone(), false),
            Some(Err(_)) => {}
            _ => player.renamed = false,
        }
    });
    Ok(row)
}

fn settle(id: GameId, mut post: Post, outcome: Result<Row, Failure>) {
    let (rank, refusal) = match outcome {
        Ok(row) => (row.rank, None),
        Err(Failure::Refused(problem)) => (None, Some(problem.message)),
        Err(failure) => {
            let asked_ms =
                if let Failure::Unreachable(Some(seconds)) = failure { u64::from(seconds) * 1000 } else { 0 };
            post.due = clock::unix_ms() + (FIRST_WAIT_MS << post.failures.min(10)).max(asked_ms).min(LONGEST_WAIT_MS);
            post.failures = post.failures.saturating_add(1);
            return put(id, &post);
        }
    };
    vault::write(&format!("receipt:{}", post.record.mode), &Receipt { game: id, rank, refusal });
    vault::remove(&key(id));
}
