//! `POST /api/scores`: a row of guards, then the replay, then the question of whose seed it is.

use sha2::{Digest, Sha256};

use super::read::row_of;
use super::{Answer, Exchange, Host, Response, Unavailable};
use crate::engine::{Record, Schedule};
use crate::scores::database::{Admission, Attempt, Call, Entry, Meter, Newcomer, Place, Saved};
use crate::scores::verify::record_of;
use crate::scores::{Code, Denial, Key, Submission, Verified, name, verify};

/// A post that loses a race looks again. The second look all but always settles it.
const TRIES: usize = 4;

impl<H: Host> Exchange<'_, H> {
    pub(super) async fn post_score(&self) -> Answer {
        let key = self.key()?;
        let submission = self.body::<Submission>();
        let record = submission.as_ref().ok().and_then(|submission| record_of(submission).ok());
        let rates = vec![self.meters().player_rate(&key), self.meters().address_rate()];
        let mut admission = self.admit(&key, record.as_ref(), rates).await?;

        let mut submission = submission?;
        let name = submission.name.take();
        let (now, settings) = (self.now_seconds(), self.settings.clone());
        let verified = self.host.compute(move || verify(&submission, now, &settings)).await;
        let verified = verified.map_err(|Unavailable| Denial::unavailable())??;
        let board = verified.record.mode.id();

        for _ in 0..TRIES {
            if let Some(row) = admission.same {
                return Ok(Response::json(200, &row_of(row, board)));
            }
            let attempt = next_attempt(&verified.record, admission.latest)?;
            let newcomer = admission.hidden.is_none().then(|| self.newcomer(&key, name.as_deref())).transpose()?;
            let entry = self.entry(&key, &verified, attempt, newcomer);
            let saved: Saved = self.call(Call::Save(Box::new(entry))).await?;
            self.meters().check(saved.overflow)?;
            if let Some(row) = saved.row {
                return Ok(Response::json(201, &row_of(row, board)));
            }
            admission = self.admit(&key, Some(&verified.record), Vec::new()).await?;
        }
        Err(Denial::unavailable())
    }

    async fn admit(&self, key: &Key, record: Option<&Record>, meters: Vec<Meter>) -> Result<Admission, Denial> {
        let claim = record.map(|record| claim(key, record));
        let log_hash = record.map(|record| log_hash(record.rules, &record.log));
        let mut admission: Admission = self.call(Call::Admit { meters, key_hash: key.hash(), claim, log_hash }).await?;
        self.meters().check(admission.overflow.take())?;
        if admission.hidden == Some(true) {
            return Err(Code::HiddenPlayer.because("The site's owner has taken this player off the leaderboards."));
        }
        Ok(admission)
    }

    fn newcomer(&self, key: &Key, name: Option<&str>) -> Result<Newcomer, Denial> {
        let name = name.map_or_else(|| Ok(key.guest_name()), name::clean)?;
        Ok(Newcomer { player: key.player_id(), name, meter: self.meters().new_player() })
    }

    fn entry(&self, key: &Key, verified: &Verified, attempt: u32, newcomer: Option<Newcomer>) -> Entry {
        let Verified { record, day, figures } = verified;
        Entry {
            key_hash: key.hash(),
            newcomer,
            meter: self.meters().stored_bytes(&record.log),
            claim: claim(key, record),
            attempt,
            rules: record.rules,
            mode: record.mode.id(),
            seed: record.seed.to_string(),
            day: day.map_or(0, |day| day.0),
            log: record.log.clone(),
            log_hash: log_hash(record.rules, &record.log),
            posted_at: self.now_seconds(),
            place: Place::of(record.mode, figures),
            figures: figures.clone(),
        }
    }
}

/// What a post takes for itself: everyone has their own go at a Daily, and any other seed has one owner.
fn claim(key: &Key, record: &Record) -> String {
    let Record { mode, seed, .. } = record;
    match mode.spec().schedule {
        Schedule::Daily => format!("{mode}/{seed}/{}", key.player_id()),
        Schedule::Anytime => format!("{mode}/{seed}"),
    }
}

/// Most logs are not kept, so a repeat or an extension is recognised by this.
fn log_hash(rules: u32, log: &str) -> String {
    hex::encode(Sha256::new().chain_update(rules.to_be_bytes()).chain_update(log).finalize())
}

fn next_attempt(record: &Record, latest: Option<Attempt>) -> Result<u32, Denial> {
    let Some(latest) = latest else { return Ok(1) };
    let start = record.log.get(..latest.log_length);
    if record.mode.is_daily() {
        Err(Code::DailyAlreadyPosted.because("You have already posted this Daily, and the first result stands."))
    } else if !latest.mine {
        Err(Code::SeedTaken.because("Another player has already posted this game. Start a new one to be ranked."))
    } else if start.is_none_or(|start| log_hash(record.rules, start) != latest.log_hash) {
        Err(Code::NotAnExtension.because("You have already posted this game, and this is not its continuation."))
    } else {
        Ok(latest.attempt + 1)
    }
}
