//! What a post takes for itself: everyone has their own go at a Daily, and any other seed has one owner.

use std::ops::RangeInclusive;

use sha2::{Digest, Sha256};

use super::order::week_of;
use crate::engine::{Day, Mode, Record};
use crate::scores::database::{Attempt, edition};
use crate::scores::{Code, Denial};

pub(super) const HOUR: i64 = Day::SECONDS / 24;

/// The Dailies that are accepted now. A day begins at UTC+14 and ends at UTC−12, and then has 24 hours more.
pub fn open_days(now_seconds: i64) -> RangeInclusive<Day> {
    Day::at_unix_seconds(now_seconds - (12 + 24) * HOUR)..=Day::at_unix_seconds(now_seconds + 14 * HOUR)
}

/// The Monday of the first week in which a new member counts: the earliest that is still under way somewhere.
pub fn first_week(now_seconds: i64) -> Day {
    week_of(Day::at_unix_seconds(now_seconds - 12 * HOUR))
}

/// A puzzle is the same under every rules version. Any other seed deals another game under each.
pub fn claim(player: &str, record: &Record) -> String {
    match record.puzzle() {
        Some(day) => daily_prefix(record.mode, day) + player,
        None => format!("{}{}/{}", record.mode, edition(record.rules), record.seed),
    }
}

/// A claim on a Daily, less the player's public id.
pub fn daily_prefix(mode: Mode, day: Day) -> String {
    format!("{mode}/{day}/")
}

/// Most logs are not kept, so a repeat or an extension is recognised by this.
pub fn log_hash(rules: u32, log: &str) -> String {
    hex::encode(Sha256::new().chain_update(rules.to_be_bytes()).chain_update(log).finalize())
}

/// The number that a post would have among those of its claim, or why the claim is not to be had.
pub fn next_attempt(record: &Record, latest: Option<&Attempt>, is_closed: bool) -> Result<u32, Denial> {
    match latest {
        None if !is_closed => Ok(1),
        _ if record.mode.is_daily() => {
            Err(Code::DailyAlreadyPosted.because("You have already posted this Daily, and each player has one go."))
        }
        None => Err(Code::SeedTaken.because("The site's owner has removed this game. Start a new one to be ranked.")),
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
