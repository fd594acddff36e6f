//! `POST /api/scores`: the cheap guards, then the question of whose seed it is, and only then the replay.

use serde::{Deserialize, Serialize};

use super::claim::{Attempt, claim, edition, log_hash, next_attempt};
use super::figures::Figures;
use super::order::{SortPosition, most_words};
use super::ranked_row::Ranked;
use super::verify::{Verified, claimed_record, replay};
use crate::api::database::Call;
use crate::api::error::ApiError;
use crate::api::host::Host;
use crate::api::http::exchange::Exchange;
use crate::api::http::message::{Answer, LONG_BODY_BYTES, Response};
use crate::api::limits::meters::{Meter, Overflow};
use crate::api::limits::queues::QueuePermit;
use crate::api::players::actor::first_name;
use crate::api::players::key::Key;
use crate::api::upkeep::prune::TIDY_EVERY;
use crate::api::viewer::Viewer;
use crate::api::wire::{BoardId, Code, Limit, Row, Submission};
use crate::engine::{Day, Mode, Record};

/// A post that loses a race looks again. The second look all but always settles it.
const TRIES: usize = 4;

/// If the key does not act as `player`, it charges nothing, and says only that.
#[derive(Serialize)]
struct Admit {
    meters: Vec<Meter>,
    key_hash: String,
    player: String,
    claim: Option<String>,
    log_hash: Option<String>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Admission {
    overflow: Option<Overflow>,
    /// The key is a linked device's, and this is its player.
    acts_as: Option<String>,
    unlinked: bool,
    /// The key was unlinked by its player's erasure.
    erased: bool,
    /// `None` for a key that has no player.
    hidden: Option<bool>,
    /// The caller's own score with this claim and this log.
    same: Option<Ranked>,
    /// The newest score with this claim, whoever posted it.
    latest: Option<Attempt>,
    /// The claim had a score, which was erased or removed, or was another player's and was pruned.
    closed: bool,
    /// Of the claim's first post.
    week: Option<i32>,
}

impl Call for Admit {
    const NAME: &str = "admit";
    type Answer = Admission;
}

/// Its log is kept for as long as it holds its player's place on a board of its mode, or its player is hidden.
#[derive(Serialize)]
struct Save<'a> {
    meters: Vec<Meter>,
    key_hash: String,
    /// As whom the key acted when the claim was made. If it has been linked since, nothing is stored.
    player: String,
    /// The name of the player to create, unless another post has just done so.
    new_name: Option<String>,
    today: Day,
    /// With `attempt` it is unique, which settles a race between two posts.
    claim: String,
    attempt: u32,
    rules: u32,
    edition: String,
    mode: Mode,
    seed: String,
    /// The Daily's number, or 0.
    day: i32,
    /// The week whose boards it enters.
    week: Option<i32>,
    /// Its rare word stands only among this many of its player's.
    most_words: Option<u32>,
    at_limit: Option<Limit>,
    log: &'a str,
    log_hash: String,
    posted_at: i64,
    #[serde(flatten)]
    place: SortPosition,
    #[serde(flatten)]
    figures: &'a Figures,
}

#[derive(Deserialize)]
struct Saved {
    overflow: Option<Overflow>,
    /// `None` if another request has changed the claim or the player.
    row: Option<Ranked>,
}

impl Call for Save<'_> {
    const NAME: &'static str = "save";
    type Answer = Saved;
}

impl<H: Host> Exchange<'_, H> {
    pub async fn post_score(&self) -> Answer {
        let mut key = self.key()?;
        let long_parts = self.request.body.as_ref().map_or(0, |body| body.len() / LONG_BODY_BYTES);
        // In this order, so that long posts which wait for each other take none of their address's turns.
        let long_turn = if long_parts > 0 { Some(self.api.long_posts.acquire_arc().await) } else { None };
        let _turn = self.api.queues.post(&self.meters().network, self.request.now_ms).await;
        let answer = self.take_post(&mut key, 1 + long_parts as u32, long_turn).await;
        if let Ok(Response { status: 201, .. }) | Err(ApiError { code: Code::Unavailable, .. }) = answer {
            self.api.write_check.note_post(answer.is_ok(), self.request.now_ms);
        }
        answer
    }

    async fn take_post(&self, key: &mut Key, weight: u32, long_turn: Option<QueuePermit>) -> Answer {
        let posted = self.body::<Submission>().and_then(|submission| {
            Ok((claimed_record(&submission, self.request.now_seconds(), &self.api.settings)?, submission))
        });
        let admission = self.admit(key, posted.as_ref().ok().map(|(record, _)| record), Some(weight)).await?;
        let is_hidden = admission.hidden == Some(true);
        let answer = match posted {
            Ok((record, submission)) => self.store(key, record, submission, admission, long_turn).await,
            Err(error) => Err(error),
        };
        match answer {
            Err(error) if error.code.status() >= 429 => Err(error),
            // It is stored all the same, on no board, so that Restore brings it back with the rest.
            _ if is_hidden => Err(ApiError::hidden()),
            answer => answer,
        }
    }

    async fn store(
        &self,
        key: &mut Key,
        record: Record,
        Submission { name, duration_ms, .. }: Submission,
        mut admission: Admission,
        long_turn: Option<QueuePermit>,
    ) -> Answer {
        if let Some(same) = admission.same {
            return Ok(own_row(200, same, record.mode));
        }
        next_attempt(&record, admission.latest.as_ref(), admission.closed)?;

        // The turn goes with the work, which runs on if the caller hangs up.
        let settings = self.api.settings.clone();
        let (verified, _turn) = self.host.compute(move || (replay(record, duration_ms, &settings), long_turn)).await?;
        let verified = verified?;
        let record = &verified.record;

        for _ in 0..TRIES {
            if let Some(same) = admission.same {
                return Ok(own_row(200, same, record.mode));
            }
            let save = self.save(key, &verified, &admission, name.as_deref())?;
            let Saved { overflow, row } = save.ask(self.database()).await?;
            self.meters().check(overflow)?;
            if let Some(row) = row {
                let is_tidying_due = row.result.id.is_multiple_of(TIDY_EVERY);
                return Ok(Response { is_tidying_due, ..own_row(201, row, record.mode) });
            }
            admission = self.admit(key, Some(record), None).await?;
        }
        Err(ApiError::unavailable())
    }

    /// With a `weight`, the post is charged to the rates. Most keys are their player's first, so that is tried first.
    async fn admit(&self, key: &mut Key, record: Option<&Record>, weight: Option<u32>) -> Result<Admission, ApiError> {
        let log_hash = record.map(|record| log_hash(record.rules, &record.log));
        loop {
            let rates = weight.map(|weight| vec![self.meters().player_rate(key), self.meters().address_rate(weight)]);
            let admit = Admit {
                meters: rates.unwrap_or_default(),
                key_hash: key.hash(),
                player: key.player_id(),
                claim: record.map(|record| claim(&key.player_id(), record)),
                log_hash: log_hash.clone(),
            };
            let mut admission = admit.ask(self.database()).await?;
            self.meters().check(admission.overflow.take())?;
            match &admission.acts_as {
                Some(player) => key.act_as(player),
                None if admission.unlinked => return Err(ApiError::unlinked(admission.erased)),
                None => return Ok(admission),
            }
        }
    }

    fn save<'a>(
        &self,
        key: &Key,
        Verified { record, figures, at_limit }: &'a Verified,
        admission: &Admission,
        name: Option<&str>,
    ) -> Result<Save<'a>, ApiError> {
        let attempt = next_attempt(record, admission.latest.as_ref(), admission.closed)?;
        let new_name = admission.hidden.is_none().then(|| first_name(key, name)).transpose()?;
        let meters = self.meters();
        let new_player = new_name.is_some().then(|| meters.new_player());
        Ok(Save {
            meters: new_player.into_iter().chain([meters.stored_bytes(&record.log)]).collect(),
            key_hash: key.hash(),
            player: key.player_id(),
            new_name,
            today: self.today(),
            claim: claim(&key.player_id(), record),
            attempt,
            rules: record.rules,
            edition: edition(record.rules, record.lang),
            mode: record.mode,
            seed: record.seed.to_string(),
            day: record.puzzle().map_or(0, |day| day.0),
            week: (!record.mode.is_daily()).then(|| admission.week.unwrap_or(self.today().monday().0)),
            most_words: figures.rare_word.as_ref().and(most_words(record.rules)),
            at_limit: *at_limit,
            log: &record.log,
            log_hash: log_hash(record.rules, &record.log),
            posted_at: self.request.now_seconds(),
            place: SortPosition::of(record.mode, figures),
            figures,
        })
    }
}

fn own_row(status: u16, ranked: Ranked, mode: Mode) -> Response {
    let row = Viewer::unrestricted().row(ranked, BoardId::Mode(mode), Day(0));
    Response::json(status, &Row { replay: None, ..row })
}
