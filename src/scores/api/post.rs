//! `POST /api/scores`: the cheap guards, then the question of whose seed it is, and only then the replay.

use super::actor::newcomer;
use super::exchange::Exchange;
use super::host::{Host, ask};
use super::http::{Answer, LONG_BODY_BYTES, Response};
use super::upkeep::TIDY_EVERY;
use crate::engine::{Day, Mode, Record};
use crate::scores::database::{Admission, Call, Entry, Ranked, edition};
use crate::scores::policy::claim::{claim, log_hash, next_attempt};
use crate::scores::policy::order::{Place, most_words, week_of};
use crate::scores::policy::turns::Turn;
use crate::scores::policy::verify::{Verified, claimed_record, replay};
use crate::scores::policy::viewer::Viewer;
use crate::scores::{BoardId, Code, Denial, Key, Player, Row, Submission};

/// A post that loses a race looks again. The second look all but always settles it.
const TRIES: usize = 4;

impl<H: Host> Exchange<'_, H> {
    pub(super) async fn post_score(&self) -> Answer {
        let mut key = self.key()?;
        let long_parts = self.request.body.as_ref().map_or(0, |body| body.len() / LONG_BODY_BYTES);
        // In this order, so that long posts which wait for each other take none of their address's turns.
        let long_turn = if long_parts > 0 { Some(self.api.long_posts.acquire_arc().await) } else { None };
        let _turn = self.api.turns.post(&self.meters().network, self.request.now_ms).await;
        let answer = self.take_post(&mut key, 1 + long_parts as u32, long_turn).await;
        if let Ok(Response { status: 201, .. }) | Err(Denial { code: Code::Unavailable, .. }) = answer {
            self.api.write_check.note_post(answer.is_ok(), self.request.now_ms);
        }
        answer
    }

    async fn take_post(&self, key: &mut Key, weight: u32, long_turn: Option<Turn>) -> Answer {
        let posted = self.body::<Submission>().and_then(|submission| {
            let record = claimed_record(&submission, self.request.now_seconds(), &self.api.settings)?;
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
        let (verified, _turn) = self.host.compute(move || (replay(record, duration_ms, &settings), long_turn)).await?;
        let verified = verified?;
        let record = &verified.record;

        for _ in 0..TRIES {
            if let Some(same) = admission.same {
                return Ok(own_row(200, same, record.mode));
            }
            let attempt = next_attempt(record, admission.latest.as_ref(), admission.closed)?;
            let newcomer = admission.hidden.is_none().then(|| newcomer(key, name.as_deref())).transpose()?;
            let entry = self.entry(key, &verified, attempt, newcomer);
            if let Some(row) = self.write::<Ranked>(Call::Save(Box::new(entry))).await? {
                let is_tidying_due = row.result.id.is_multiple_of(TIDY_EVERY);
                return Ok(Response { is_tidying_due, ..own_row(201, row, record.mode) });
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
                None if admission.unlinked => return Err(Denial::unlinked(admission.erased)),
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
            player: key.player_id(),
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
}

fn own_row(status: u16, ranked: Ranked, mode: Mode) -> Response {
    let row = Viewer::unrestricted().row(ranked, BoardId::Mode(mode), Day(0));
    Response::json(status, &Row { replay: None, ..row })
}
