//! `POST /api/scores`: the cheap guards, then the question of whose seed it is, and only then the replay.

use async_lock::SemaphoreGuardArc;

use super::actor::newcomer;
use super::exchange::Exchange;
use super::host::{Host, ask};
use super::http::{Answer, LONG_BODY_BYTES, Response};
use super::moderation::Moderator;
use crate::engine::{Day, Mode, Record};
use crate::scores::claim::{claim, log_hash, next_attempt, open_days};
use crate::scores::database::{Admission, Call, Entry, Found, Ranked, edition};
use crate::scores::order::{Place, most_words, week_of};
use crate::scores::verify::{record_of, replay};
use crate::scores::viewer::Viewer;
use crate::scores::{BoardId, Code, Denial, Key, Player, Row, Submission, Verified};

/// A post that loses a race looks again. The second look all but always settles it.
const TRIES: usize = 4;
/// The edge function has no timers, so one post in this many does the tidying.
const TIDY_EVERY: u64 = 32;

impl<H: Host> Exchange<'_, H> {
    pub(super) async fn post_score(&self) -> Answer {
        let mut key = self.key()?;
        let long_parts = self.request.body.as_ref().map_or(0, |body| body.len() / LONG_BODY_BYTES);
        let turn = if long_parts > 0 { Some(self.api.long_posts.acquire_arc().await) } else { None };
        let answer = self.take_post(&mut key, 1 + long_parts as u32, turn).await;
        if let Ok(Response { status: 201, .. }) | Err(Denial { code: Code::Unavailable, .. }) = answer {
            self.api.writes.note_post(answer.is_ok(), self.request.now_ms);
        }
        answer
    }

    async fn take_post(&self, key: &mut Key, weight: u32, turn: Option<SemaphoreGuardArc>) -> Answer {
        let posted = self.body::<Submission>().and_then(|submission| {
            let record = record_of(&submission, self.request.now_seconds(), &self.api.settings)?;
            Ok((record, submission.name, submission.duration_ms))
        });
        let mut admission = self.admit(key, posted.as_ref().ok().map(|(record, ..)| record), Some(weight)).await?;
        let (record, name, duration_ms) = posted?;
        if let Some(same) = admission.same {
            return Ok(own_row(200, same, record.mode));
        }
        next_attempt(&record, admission.latest.as_ref(), admission.closed)?;

        // The turn goes with the work, which runs on if the caller hangs up.
        let settings = self.api.settings.clone();
        let (verified, _turn) = self.host.compute(move || (replay(record, duration_ms, &settings), turn)).await?;
        let verified = verified?;
        let record = &verified.record;

        for _ in 0..TRIES {
            if let Some(same) = admission.same {
                return Ok(own_row(200, same, record.mode));
            }
            let attempt = next_attempt(record, admission.latest.as_ref(), admission.closed)?;
            let newcomer = admission.hidden.is_none().then(|| newcomer(key, name.as_deref())).transpose()?;
            let entry = self.entry(key, &verified, attempt, newcomer);
            let saved: Found<Ranked> = ask(self.host, Call::Save(Box::new(entry))).await?;
            self.meters().check(saved.overflow)?;
            if let Some(row) = saved.found {
                if row.result.id.is_multiple_of(TIDY_EVERY) {
                    self.tidy().await;
                }
                return Ok(own_row(201, row, record.mode));
            }
            admission = self.admit(key, Some(record), None).await?;
        }
        Err(Denial::unavailable())
    }

    /// With a `weight`, the post is charged to the rates. Most keys are their player's first, so that is tried first.
    async fn admit(&self, key: &mut Key, record: Option<&Record>, weight: Option<u32>) -> Result<Admission, Denial> {
        let log_hash = record.map(|record| log_hash(record.rules, &record.log));
        loop {
            let rates = weight.map(|weight| vec![self.meters().player_rate(key), self.meters().address_rate(weight)]);
            let call = Call::Admit {
                meters: rates.unwrap_or_default(),
                key_hash: key.hash(),
                player: key.player_id(),
                claim: record.map(|record| claim(&key.player_id(), record)),
                log_hash: log_hash.clone(),
            };
            let mut admission: Admission = ask(self.host, call).await?;
            self.meters().check(admission.overflow.take())?;
            match &admission.acts_as {
                Some(player) => key.act_as(player),
                None if admission.unlinked => return Err(Denial::unlinked()),
                None if admission.hidden == Some(true) => return Err(Denial::hidden()),
                None => return Ok(admission),
            }
        }
    }

    fn entry(&self, key: &Key, verified: &Verified, attempt: u32, newcomer: Option<Player>) -> Entry {
        let Verified { record, figures, at_limit } = verified;
        let (meters, posted_at) = (self.meters(), self.request.now_seconds());
        let new_player = newcomer.is_some().then(|| meters.new_player());
        Entry {
            meters: new_player.into_iter().chain([meters.stored_bytes(&record.log)]).collect(),
            key_hash: key.hash(),
            newcomer,
            claim: claim(&key.player_id(), record),
            attempt,
            rules: record.rules,
            edition: edition(record.rules),
            mode: record.mode.id(),
            seed: record.seed.to_string(),
            day: record.puzzle().map_or(0, |day| day.0),
            week: (!record.mode.is_daily()).then(|| week_of(Day::at_unix_seconds(posted_at)).0),
            most_words: figures.rare_word.as_ref().and(most_words(record.rules)),
            at_limit: *at_limit,
            log: record.log.clone(),
            log_hash: log_hash(record.rules, &record.log),
            posted_at,
            place: Place::of(record.mode, figures),
            figures: figures.clone(),
        }
    }

    /// The post is stored whatever happens here. The host logs a failure, and a later post tries again.
    async fn tidy(&self) {
        let now_seconds = self.request.now_seconds();
        let _ = self.host.call(Call::Expire { first_open_day: open_days(now_seconds).start().0 }).await;
        if let Some(days) = self.api.settings.keep_days {
            let _ = Moderator { host: self.host, now_seconds }.prune_some(days, false).await;
        }
    }
}

fn own_row(status: u16, ranked: Ranked, mode: Mode) -> Response {
    let row = Viewer::unspoilable().row(ranked, BoardId::Mode(mode), Day(0));
    Response::json(status, &Row { replay: None, ..row })
}
