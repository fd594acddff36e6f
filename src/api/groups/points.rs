//! A group's week: each member's points, from how they did against the others.

use std::cmp::Reverse;
use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use crate::api::players::person::Person;
use crate::api::scores::order::{GUESS_WEIGHT, LOST_GUESSES};
use crate::api::wire::{MemberDay, MemberResult};
use crate::engine::{Mode, Ranking};

const DAYS_THAT_COUNT: usize = 5;

/// One member's week.
pub struct MemberWeek {
    pub person: Person,
    pub rank: u32,
    pub points: u32,
    /// A winner whom schema 3 stored, with no table. Their points and their first place stand.
    pub is_fixed: bool,
    pub games: Vec<DailyResult>,
}

/// One member's go at one Daily.
#[derive(Clone, Serialize, Deserialize)]
#[serde(from = "PackedResult", into = "PackedResult")]
pub struct DailyResult {
    /// From 0 for Monday.
    pub weekday: usize,
    pub mode: Mode,
    pub id: u64,
    pub sort_key: i64,
    pub points: u32,
}

/// It is stored for good, so it goes without its fields' names.
type PackedResult = (usize, Mode, u64, i64, u32);

impl From<PackedResult> for DailyResult {
    fn from((weekday, mode, id, sort_key, points): PackedResult) -> Self {
        Self { weekday, mode, id, sort_key, points }
    }
}

impl From<DailyResult> for PackedResult {
    fn from(DailyResult { weekday, mode, id, sort_key, points }: DailyResult) -> Self {
        (weekday, mode, id, sort_key, points)
    }
}

impl DailyResult {
    fn puzzle(&self) -> (usize, usize) {
        (self.weekday, self.mode as usize)
    }

    fn is_won(&self) -> bool {
        match self.mode.ranking() {
            Ranking::Score => self.sort_key < 0,
            _ => self.sort_key / GUESS_WEIGHT < i64::from(LOST_GUESSES),
        }
    }

    fn result(&self) -> MemberResult {
        let ranking = self.mode.ranking();
        let has_moves = ranking != Ranking::Score && self.is_won();
        MemberResult {
            id: self.id,
            mode: self.mode,
            points: self.points,
            guesses: (has_moves && ranking == Ranking::Guesses).then_some((self.sort_key / GUESS_WEIGHT) as u32),
            moves: has_moves.then_some((self.sort_key % GUESS_WEIGHT) as u32),
            score: (ranking == Ranking::Score).then_some(-self.sort_key),
        }
    }
}

impl MemberWeek {
    pub fn new(person: Person) -> Self {
        Self { person, rank: 0, points: 0, is_fixed: false, games: Vec::new() }
    }

    pub fn is_first(&self) -> bool {
        self.rank == 1 && self.points > 0
    }

    pub fn days(&self) -> [MemberDay; 7] {
        let mut days: [MemberDay; 7] = Default::default();
        for game in &self.games {
            days[game.weekday].points += game.points;
            days[game.weekday].results.push(game.result());
        }
        let mut played: Vec<_> = days.iter_mut().filter(|day| !day.results.is_empty()).collect();
        played.sort_by_key(|day| Reverse(day.points));
        played.into_iter().take(DAYS_THAT_COUNT).for_each(|day| day.counts = true);
        days
    }
}

/// With their points and ranks, best first. Members who are level share a rank, and keep their order.
pub fn scored(mut lines: Vec<MemberWeek>) -> Vec<MemberWeek> {
    let mut fields: HashMap<_, Vec<i64>> = HashMap::new();
    for game in lines.iter().flat_map(|line| &line.games) {
        fields.entry(game.puzzle()).or_default().push(game.sort_key);
    }
    for line in &mut lines {
        line.games.sort_by_key(DailyResult::puzzle);
        for game in &mut line.games {
            let beaten = fields[&game.puzzle()].iter().filter(|&&other| other > game.sort_key).count() as u32;
            game.points = if game.is_won() { 1 + beaten } else { 0 };
        }
        if !line.is_fixed {
            line.points = line.days().iter().filter(|day| day.counts).map(|day| day.points).sum();
        }
    }

    let order = |line: &MemberWeek| Reverse((line.is_fixed, line.points));
    lines.sort_by_key(order);
    for index in 0..lines.len() {
        lines[index].rank = 1 + lines.partition_point(|other| order(other) < order(&lines[index])) as u32;
    }
    lines
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Day;

    /// A line a member, and a character a day: Word's guesses or a score in Stack, `X` lost, `.` not played.
    fn week(mode: Mode, lines: &[&str]) -> Vec<MemberWeek> {
        let line = |(text, id): (&&str, i64)| {
            let game = |(weekday, symbol): (usize, char)| {
                let figure = i64::from(symbol.to_digit(10).unwrap_or(LOST_GUESSES));
                let sort_key = if mode == Mode::StackDaily { -figure } else { figure * GUESS_WEIGHT + 20 };
                DailyResult { weekday, mode, id: 0, sort_key, points: 0 }
            };
            let person = Person { id, public_id: String::new(), name: String::new(), named_on: Day(0), hidden: false };
            let games = text.chars().enumerate().filter(|&(_, symbol)| symbol != '.').map(game).collect();
            MemberWeek { games, ..MemberWeek::new(person) }
        };
        scored(lines.iter().zip(0..).map(line).collect())
    }

    fn summary(table: &[MemberWeek]) -> Vec<(i64, u32, u32)> {
        table.iter().map(|line| (line.person.id, line.rank, line.points)).collect()
    }

    #[test]
    fn a_win_earns_a_point_and_one_for_each_member_who_did_worse() {
        let table = week(Mode::WordDaily, &["X", "3", "2", "3", ".", "X"]);
        assert_eq!(summary(&table), [(2, 1, 5), (1, 2, 3), (3, 2, 3), (0, 4, 0), (4, 4, 0), (5, 4, 0)]);
    }

    #[test]
    fn any_pile_that_scored_is_a_win() {
        assert_eq!(summary(&week(Mode::StackDaily, &["0", "1", "9"])), [(2, 1, 3), (1, 2, 2), (0, 3, 0)]);
    }

    #[test]
    fn the_best_five_days_count_and_the_earlier_of_equal_ones() {
        let table = week(Mode::WordDaily, &["3X33311", "......2"]);
        assert_eq!(table[0].days().map(|day| day.counts), [true, false, true, true, true, false, true]);
        assert_eq!(table[0].points, 6);
    }

    #[test]
    fn the_lead_is_shared_and_needs_a_point() {
        let firsts = |lines| week(Mode::WordDaily, lines).iter().filter(|line| line.is_first()).count();
        assert_eq!([firsts(&["12", "21", "XX"]), firsts(&["X", "."])], [2, 0]);
    }

    #[test]
    fn a_winner_who_was_stored_without_a_table_stays_first() {
        let mut table = week(Mode::WordDaily, &["11", "2."]);
        (table[1].is_fixed, table[1].points) = (true, 2);
        assert_eq!(summary(&scored(table)), [(1, 1, 2), (0, 2, 3)]);
    }
}
