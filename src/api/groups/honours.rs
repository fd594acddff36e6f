//! What a member can earn in a week without winning it.

use std::collections::HashMap;

use serde::Deserialize;

use super::points::{MemberWeek, scored};
use crate::api::HonourKind;
use crate::api::database::{Connection, Query, Unavailable};
use crate::api::players::person::Person;
use crate::engine::Day;

/// A member's week is measured against so many before it.
const WEEKS_COMPARED: i32 = 4;
/// A comeback is from the table of the week's first days.
const EARLY_DAYS: usize = 3;

/// A week in which a member played.
#[derive(Deserialize)]
pub struct PastWeek {
    player_id: i64,
    points: u32,
}

const STORED: Query<(i64, Day, Day), PastWeek> = Query::new(
    "select player_id, points from placings where group_id = $1 and week between $2 and $3 and days_played > 0",
);

impl PastWeek {
    /// Those that `week` is measured against. `last` is the table of the one just before, which may not be stored yet.
    pub async fn all(
        database: &impl Connection,
        group_id: i64,
        week: Day,
        last: &[MemberWeek],
    ) -> Result<Vec<Self>, Unavailable> {
        let stored = STORED.all(database, (group_id, week.plus(-7 * WEEKS_COMPARED), week.plus(-14))).await?;
        let played = last.iter().filter(|line| !line.games.is_empty());
        Ok(played.map(|line| Self { player_id: line.person.id, points: line.points }).chain(stored).collect())
    }
}

/// Each honour that anyone has, with its figure and all who share it. `days_over` are the week's days that have ended
/// everywhere, and `menders` has a player's id for each mend that stands.
pub fn honours<'a>(
    lines: &'a [MemberWeek],
    days_over: usize,
    past: &[PastWeek],
    menders: &[i64],
) -> Vec<(HonourKind, u32, Vec<&'a Person>)> {
    let early_ranks = early_ranks(lines);
    let figure = |kind, line: &MemberWeek| match kind {
        HonourKind::EverPresent => (0..days_over).all(|day| line.has_played(day)).then_some(days_over as u32),
        HonourKind::MostImproved => {
            let own: Vec<_> = past.iter().filter(|week| week.player_id == line.person.id).collect();
            let usual = own.iter().map(|week| week.points).sum::<u32>().checked_div(own.len() as u32)?;
            line.points.checked_sub(usual)
        }
        HonourKind::BestComeback => early_ranks.get(&line.person.id)?.checked_sub(line.rank),
        HonourKind::MostMends => Some(menders.iter().filter(|&&id| id == line.person.id).count() as u32),
    };
    let honour = |&kind: &HonourKind| {
        let best = lines.iter().filter_map(|line| figure(kind, line)).max().filter(|&best| best > 0)?;
        let holders = lines.iter().filter(|line| figure(kind, line) == Some(best)).map(|line| &line.person);
        Some((kind, best, holders.collect()))
    };
    HonourKind::ALL.iter().filter_map(honour).collect()
}

/// Of those who had played by then. Someone who began later has not come back from anything.
fn early_ranks(lines: &[MemberWeek]) -> HashMap<i64, u32> {
    let mut early = lines.to_vec();
    early.iter_mut().for_each(|line| line.games.retain(|game| game.weekday < EARLY_DAYS));
    scored(early).iter().filter(|line| !line.games.is_empty()).map(|line| (line.person.id, line.rank)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::api::groups::text_week::week;
    use crate::engine::Mode;

    fn earned(
        lines: &[&str],
        days_over: usize,
        past: &[(i64, u32)],
        menders: &[i64],
    ) -> Vec<(HonourKind, u32, Vec<i64>)> {
        let past: Vec<_> = past.iter().map(|&(player_id, points)| PastWeek { player_id, points }).collect();
        let ids = |holders: Vec<&Person>| holders.iter().map(|person| person.id).collect();
        let lines = week(Mode::WordDaily, lines);
        honours(&lines, days_over, &past, menders).into_iter().map(|(kind, best, all)| (kind, best, ids(all))).collect()
    }

    #[test]
    fn a_member_who_loses_every_day_is_ever_present() {
        assert_eq!(earned(&["111111", "XXXXXXX"], 7, &[], &[]), [(HonourKind::EverPresent, 7, vec![1])]);
        assert_eq!(earned(&["111111", "XXXXXXX"], 6, &[], &[]), [(HonourKind::EverPresent, 6, vec![0, 1])]);
        assert_eq!(earned(&["1", "X"], 0, &[], &[]), []);
    }

    #[test]
    fn improvement_is_on_a_members_own_usual_week() {
        let past = [(0, 6), (1, 0), (1, 2)];
        assert_eq!(earned(&["111", "222", "X"], 7, &past, &[]), [(HonourKind::MostImproved, 3, vec![1])]);
    }

    #[test]
    fn a_comeback_is_from_wednesday_and_needs_a_game_by_then() {
        let lines = ["11", "22", "3..1111", "...2222"];
        assert_eq!(earned(&lines, 7, &[], &[]), [(HonourKind::BestComeback, 2, vec![2])]);
    }

    #[test]
    fn those_who_are_level_share_an_honour() {
        assert_eq!(earned(&["1", "1", "X"], 7, &[], &[1, 0, 2, 1, 0]), [(HonourKind::MostMends, 2, vec![0, 1])]);
    }
}
