//! A submission in, a result or a refusal out.

use super::claim::open_days;
use super::figures::Figures;
use crate::api::error::ApiError;
use crate::api::settings::Settings;
use crate::api::wire::ranked::{check_ending, check_record};
use crate::api::wire::{Code, Limit, MIN_MS_PER_MOVE, Submission};
use crate::engine::words::Dictionary;
use crate::engine::{Actions, Day, Kind, Ranking, Record, Start, WordRules, parse_seed};

/// Ten moves a second, for a whole Speed run.
const DOUBTFUL_MS_PER_MOVE: u64 = 4 * MIN_MS_PER_MOVE;

/// A game that may be ranked, with what its replay gave.
#[derive(Clone, Debug, PartialEq)]
pub struct Verified {
    pub record: Record,
    pub figures: Figures,
    /// Why the owner should look at it.
    pub at_limit: Option<Limit>,
}

/// The record that a submission claims, checked as far as it can be without a replay.
pub fn claimed_record(submission: &Submission, now_seconds: i64, settings: &Settings) -> Result<Record, ApiError> {
    let record = Record {
        rules: submission.rules.unwrap_or(1),
        mode: submission.mode.parse()?,
        seed: parse_seed(&submission.seed)?,
        lang: submission.lang.as_deref().map(str::parse).transpose()?.unwrap_or_default(),
        log: submission.log.trim().to_owned(),
    };
    check_record(&record, settings.action_limit(record.mode.kind()))?;
    if record.mode.is_daily() {
        check_open(record.seed, now_seconds)?;
    }
    Start::from(&record).check()?;
    Ok(record)
}

pub fn replay(record: Record, duration_ms: Option<u64>, settings: &Settings) -> Result<Verified, ApiError> {
    let game = record.replay(Dictionary::bundled_for(record.mode.kind()).as_ref())?;
    check_ending(record.mode, &game, duration_ms)?;
    let duration_ms = duration_ms.filter(|_| record.mode.ranking() == Ranking::Time).map(u32::try_from).transpose();
    let duration_ms = duration_ms.map_err(|_| Code::BadDuration.because("A Speed run cannot last over 49 days."))?;
    let figures = Figures { duration_ms, ..Figures::of(record.mode, &game) };
    Ok(Verified { at_limit: limit_reached(&record, &figures, settings), record, figures })
}

fn limit_reached(record: &Record, figures: &Figures, settings: &Settings) -> Option<Limit> {
    let kind = record.mode.kind();
    if figures.duration_ms.is_some_and(|ms| u64::from(ms) < u64::from(figures.moves) * DOUBTFUL_MS_PER_MOVE) {
        Some(Limit::Pace)
    } else if record.mode.is_daily() && kind != Kind::Stack && figures.won && figures.moves <= doubtful_moves(record) {
        Some(Limit::Moves)
    } else {
        Actions::new(&record.log).nth(settings.action_limit(kind) * 9 / 10).map(|_| Limit::Length)
    }
}

fn check_open(seed: u64, now_seconds: i64) -> Result<(), ApiError> {
    let open = open_days(now_seconds);
    match Day::from_seed(seed) {
        None => Err(Code::BadSeed.because("A Daily's seed is its puzzle number, from 1.")),
        Some(day) if day < *open.start() => {
            Err(Code::StaleDaily.because(format!("The board of Daily {day} is closed.")))
        }
        Some(day) if day > *open.end() => {
            Err(Code::FutureDaily.because(format!("Daily {day} has not begun anywhere. Check your device's date.")))
        }
        Some(_) => Ok(()),
    }
}

/// Merge's ladder cannot be climbed in fewer, and a Word Daily's Perfect is seldom so low.
fn doubtful_moves(daily: &Record) -> u32 {
    match Start::from(daily).word_rules() {
        Some(WordRules::V3) => 3,
        Some(WordRules::V1 | WordRules::V2) | None => 7,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::api::scores::claim::HOUR;

    #[test]
    fn a_daily_opens_at_utc_plus_14_and_closes_a_day_after_utc_minus_12() {
        // 2026-01-10 00:00 UTC, the day of puzzle 10.
        let midnight = 1_768_003_200;
        let code = |seconds| check_open(10, midnight + seconds).map_err(|error| error.code);
        assert_eq!(code(-14 * HOUR - 1), Err(Code::FutureDaily));
        assert_eq!(code(-14 * HOUR), Ok(()));
        assert_eq!(code(60 * HOUR - 1), Ok(()));
        assert_eq!(code(60 * HOUR), Err(Code::StaleDaily));
    }
}
