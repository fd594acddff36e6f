//! What a post takes for itself: everyone has their own go at a Daily, and any other seed has one owner.

use std::ops::RangeInclusive;

use serde::{Deserialize, Deserializer, de};
use sha2::{Digest, Sha256};

use crate::api::error::ApiError;
use crate::api::wire::Code;
use crate::engine::{Day, Language, Mode, Record};

pub(super) const HOUR: i64 = Day::SECONDS / 24;
/// A day begins at UTC+14, and ends at UTC−12.
const EAST: i64 = 14 * HOUR;
const WEST: i64 = 12 * HOUR;

/// A stored post of a claim.
#[derive(Debug, Deserialize)]
pub struct Attempt {
    mine: bool,
    attempt: u32,
    log_length: usize,
    log_hash: String,
}

/// The days that are today somewhere.
pub fn days_under_way(now_seconds: i64) -> RangeInclusive<Day> {
    Day::at_unix_seconds(now_seconds - WEST)..=Day::at_unix_seconds(now_seconds + EAST)
}

/// The Dailies that are accepted now. Each has one day more after it has ended everywhere.
pub fn open_days(now_seconds: i64) -> RangeInclusive<Day> {
    let (first, last) = days_under_way(now_seconds).into_inner();
    first.plus(-1)..=last
}

/// The Unix time from which a Daily is accepted.
pub fn opening_of(day: Day) -> i64 {
    day.unix_day() * Day::SECONDS - EAST
}

/// The Monday of the earliest week that a post can still change.
pub fn first_open_week(now_seconds: i64) -> Day {
    open_days(now_seconds).start().monday()
}

/// What a rules version and a language add to the stored name of a board or a claim. Version 1 has the names that it always had.
pub fn edition(rules: u32, lang: Language) -> String {
    if rules == 1 { String::new() } else { format!("/{rules}{}", lang.suffix('/')) }
}

/// Reads a score's `edition` as its language.
pub fn language_of<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Language, D::Error> {
    let edition = String::deserialize(deserializer)?;
    edition.split('/').nth(2).map_or(Ok(Language::English), |code| code.parse().map_err(de::Error::custom))
}

/// A language's puzzle is the same under every rules version. Any other seed deals another game under each.
pub fn claim(player: &str, record: &Record) -> String {
    match record.puzzle() {
        Some(day) => daily_prefix(record.mode, record.lang, day) + player,
        None => format!("{}{}/{}", record.mode, edition(record.rules, record.lang), record.seed),
    }
}

/// A claim on a Daily, less the player's public id.
pub fn daily_prefix(mode: Mode, lang: Language, day: Day) -> String {
    format!("{mode}{}/{day}/", lang.suffix('/'))
}

/// Most logs are not kept, so a repeat or an extension is recognised by this.
pub fn log_hash(rules: u32, log: &str) -> String {
    hex::encode(Sha256::new().chain_update(rules.to_be_bytes()).chain_update(log).finalize())
}

/// The number that a post would have among those of its claim, or why the claim is not to be had.
pub fn next_attempt(record: &Record, latest: Option<&Attempt>, is_closed: bool) -> Result<u32, ApiError> {
    match latest {
        None if !is_closed => Ok(1),
        _ if record.mode.is_daily() => {
            Err(Code::DailyAlreadyPosted.because("You have already posted this Daily, and each player has one go."))
        }
        None => Err(Code::SeedTaken
            .because("This game was another player's, or the site's owner has removed it. Start a new one.")),
        Some(Attempt { mine: false, .. }) => {
            Err(Code::SeedTaken.because("Another player has already posted this game. Start a new one to be ranked."))
        }
        Some(latest) => {
            match record.log.get(..latest.log_length) {
                Some(start) if log_hash(record.rules, start) == latest.log_hash => Ok(latest.attempt + 1),
                _ => Err(Code::NotAnExtension
                    .because("You have already posted this game, and this is not its continuation.")),
            }
        }
    }
}
