//! A submission in, a result or a refusal out.

use std::ops::RangeInclusive;

use super::database::Figures;
use super::ranked::{check_ending, check_record};
use super::{Code, Denial, Settings, Submission};
use crate::engine::words::Dictionary;
use crate::engine::{AnyGame, Day, Ranking, Record, Status, parse_seed};

const HOUR: i64 = 3_600;

/// A game that may be ranked, with what its replay gave.
#[derive(Clone, Debug, PartialEq)]
pub struct Verified {
    pub record: Record,
    /// The puzzle, if it is a Daily.
    pub day: Option<Day>,
    pub figures: Figures,
}

/// The record that a submission claims, not yet replayed.
pub(super) fn record_of(submission: &Submission) -> Result<Record, Denial> {
    Ok(Record {
        rules: submission.rules.unwrap_or(1),
        mode: submission.mode.parse()?,
        seed: parse_seed(&submission.seed)?,
        log: submission.log.trim().to_owned(),
    })
}

pub fn verify(submission: &Submission, now_seconds: i64, settings: &Settings) -> Result<Verified, Denial> {
    let record = record_of(submission)?;
    check_record(&record, settings.action_limit(record.mode.kind()))?;
    let day = record.mode.is_daily().then(|| open_day(record.seed, now_seconds)).transpose()?;
    let game = record.replay(record.mode.kind().needs_dictionary().then(Dictionary::bundled).as_ref())?;
    check_ending(record.mode, &game, submission.duration_ms)?;
    let duration_ms = submission.duration_ms.filter(|_| record.mode.ranking() == Ranking::Time);
    let duration_ms = duration_ms.map(u32::try_from).transpose();
    let duration_ms = duration_ms.map_err(|_| Code::BadDuration.because("A Speed run cannot last over 49 days."))?;
    Ok(Verified { record, day, figures: Figures { duration_ms, ..figures_of(&game) } })
}

/// The Dailies that are accepted now. A day begins at UTC+14 and ends at UTC−12, and then has 24 hours more.
pub(super) fn open_days(now_seconds: i64) -> RangeInclusive<Day> {
    Day::at_unix_seconds(now_seconds - (12 + 24) * HOUR)..=Day::at_unix_seconds(now_seconds + 14 * HOUR)
}

fn open_day(seed: u64, now_seconds: i64) -> Result<Day, Denial> {
    let open = open_days(now_seconds);
    match Day::from_seed(seed) {
        None => Err(Code::BadSeed.because("A Daily's seed is its puzzle number, from 1.")),
        Some(day) if day < *open.start() => {
            Err(Code::StaleDaily.because(format!("The board of Daily {day} is closed.")))
        }
        Some(day) if day > *open.end() => {
            Err(Code::FutureDaily.because(format!("Daily {day} has not begun anywhere. Check your device's date.")))
        }
        Some(day) => Ok(day),
    }
}

fn figures_of(game: &AnyGame) -> Figures {
    let won = game.status() == Status::Won;
    let common = Figures { won, score: game.score(), moves: game.moves(), ..Figures::default() };
    match game {
        AnyGame::Word(word) => Figures { guesses: Some(word.guesses().len() as u32), ..common },
        AnyGame::Merge(merge) => {
            Figures { won: merge.reached_target(), best_tile: Some(merge.best_tile().value()), ..common }
        }
        AnyGame::Stack(stack) => Figures {
            words: Some(stack.words().len() as u32),
            best_word: stack.best_word().map(|best| best.word.clone()),
            longest_run: Some(stack.longest_run()),
            rare_word: stack.rarest_word_as_dealt().map(|rarest| rarest.word.clone()),
            rarity: stack.rarest_word_as_dealt().map(|rarest| rarest.breakdown.rarity()),
            ..common
        },
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_daily_opens_at_utc_plus_14_and_closes_a_day_after_utc_minus_12() {
        // 2026-01-10 00:00 UTC, the day of puzzle 10.
        let midnight = 1_768_003_200;
        let code = |seconds| open_day(10, midnight + seconds).map_err(|denial| denial.code);
        assert_eq!(code(-14 * HOUR - 1), Err(Code::FutureDaily));
        assert_eq!(code(-14 * HOUR), Ok(Day(10)));
        assert_eq!(code(60 * HOUR - 1), Ok(Day(10)));
        assert_eq!(code(60 * HOUR), Err(Code::StaleDaily));
    }
}
