//! A group's week: each member's points, from how they did against the others.

use std::cmp::Reverse;
use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use crate::api::players::person::Person;
use crate::api::scores::order::GUESS_WEIGHT;
use crate::api::wire::{MemberDay, MemberResult};
use crate::engine::{Day, Language, Mode, Ranking, Start, WordRules};

pub const DAYS_THAT_COUNT: usize = 5;

/// One member's week.
#[derive(Clone)]
pub struct MemberWeek {
    pub person: Person,
    pub rank: u32,
    pub points: u32,
    /// A winner whom schema 3 stored, with no table. Their points and their first place stand.
    pub is_fixed: bool,
    pub games: Vec<DailyResult>,
    /// When they joined the group.
    pub first_day: Day,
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
    /// The word was found, the ladder climbed or the pile cleared. Otherwise its tile is cracked.
    pub is_cleared: bool,
    pub rules: u32,
    pub lang: Language,
}

/// It is stored for good, so it goes without its fields' names.
type PackedResult = (usize, Mode, u64, i64, u32, bool, u32, Language);

impl From<PackedResult> for DailyResult {
    fn from((weekday, mode, id, sort_key, points, is_cleared, rules, lang): PackedResult) -> Self {
        Self { weekday, mode, id, sort_key, points, is_cleared, rules, lang }
    }
}

impl From<DailyResult> for PackedResult {
    fn from(DailyResult { weekday, mode, id, sort_key, points, is_cleared, rules, lang }: DailyResult) -> Self {
        (weekday, mode, id, sort_key, points, is_cleared, rules, lang)
    }
}

impl DailyResult {
    fn puzzle(&self) -> (usize, usize) {
        (self.weekday, self.mode as usize)
    }

    /// Any pile that scored earns points, cleared or not.
    fn is_won(&self) -> bool {
        if self.mode.ranking() == Ranking::Score { self.sort_key < 0 } else { self.is_cleared }
    }

    /// Before version 3, a Word Daily's rack spelled fewer words, and it had more guesses.
    fn is_easier(&self) -> bool {
        let start = Start { rules: self.rules, ..Start::new(self.mode, 0) };
        matches!(start.word_rules(), Some(WordRules::V1 | WordRules::V2))
    }

    fn result(&self) -> MemberResult {
        let ranking = self.mode.ranking();
        let has_moves = ranking != Ranking::Score && self.is_won();
        MemberResult {
            id: self.id,
            mode: self.mode,
            lang: self.lang,
            points: self.points,
            guesses: (has_moves && ranking == Ranking::Guesses).then_some((self.sort_key / GUESS_WEIGHT) as u32),
            moves: has_moves.then_some((self.sort_key % GUESS_WEIGHT) as u32),
            score: (ranking == Ranking::Score).then_some(-self.sort_key),
            cracked: !self.is_cleared,
            reactions: Vec::new(),
            mend: None,
        }
    }
}

impl MemberWeek {
    pub fn new(person: Person, first_day: Day) -> Self {
        Self { person, rank: 0, points: 0, is_fixed: false, games: Vec::new(), first_day }
    }

    pub fn is_first(&self) -> bool {
        self.rank == 1 && self.points > 0
    }

    pub fn has_played(&self, weekday: usize) -> bool {
        self.games.iter().any(|game| game.weekday == weekday)
    }

    /// A bit for each weekday with a game, Monday's the lowest.
    pub fn days_played(&self) -> u8 {
        self.games.iter().fold(0, |days, game| days | 1 << game.weekday)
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
    let mut fields: HashMap<_, Vec<(i64, bool)>> = HashMap::new();
    for game in lines.iter().flat_map(|line| &line.games) {
        fields.entry(game.puzzle()).or_default().push((game.sort_key, game.is_easier()));
    }
    for line in &mut lines {
        line.games.sort_by_key(DailyResult::puzzle);
        for game in &mut line.games {
            let is_easier = game.is_easier();
            let beats = |&&(other, is_as_easy): &&(i64, bool)| other > game.sort_key && (is_as_easy || !is_easier);
            let beaten = fields[&game.puzzle()].iter().filter(beats).count() as u32;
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
    use crate::api::groups::text_week::week;

    fn summary(table: &[MemberWeek]) -> Vec<(i64, u32, u32)> {
        table.iter().map(|line| (line.person.id, line.rank, line.points)).collect()
    }

    #[test]
    fn a_win_earns_a_point_and_one_for_each_member_who_did_worse() {
        let table = week(Mode::WordDaily, &["X", "3", "2", "3", ".", "X"]);
        assert_eq!(summary(&table), [(2, 1, 5), (1, 2, 3), (3, 2, 3), (0, 4, 0), (4, 4, 0), (5, 4, 0)]);
    }

    #[test]
    fn a_word_under_the_easier_rules_beats_none_under_the_newest() {
        let mut table = week(Mode::WordDaily, &["1", "2", "3", "4"]);
        (table[0].games[0].rules, table[2].games[0].rules) = (2, 1);
        assert_eq!(summary(&scored(table)), [(1, 1, 3), (0, 2, 2), (2, 3, 1), (3, 3, 1)]);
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
