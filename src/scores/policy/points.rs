//! A group's week: each member's points, from their places on the Dailies' boards.

use std::cmp::Reverse;

use super::order::{GUESS_WEIGHT, LOST_GUESSES};
use crate::engine::{Mode, Ranking};
use crate::scores::{Leader, Member, MemberResult, Player};

const DAYS_THAT_COUNT: usize = 5;

/// One member's go at one Daily.
pub struct Played {
    /// An index into the week's players.
    pub member: usize,
    /// From 0 for Monday.
    pub weekday: usize,
    pub mode: Mode,
    pub id: u64,
    pub sort_key: i64,
}

impl Played {
    fn is_won(&self) -> bool {
        match self.mode.ranking() {
            Ranking::Score => self.sort_key < 0,
            _ => self.sort_key / GUESS_WEIGHT < i64::from(LOST_GUESSES),
        }
    }

    fn result(&self, points: u32) -> MemberResult {
        let ranking = self.mode.ranking();
        let has_moves = ranking != Ranking::Score && self.is_won();
        MemberResult {
            id: self.id,
            mode: self.mode,
            points,
            guesses: (has_moves && ranking == Ranking::Guesses).then_some((self.sort_key / GUESS_WEIGHT) as u32),
            moves: has_moves.then_some((self.sort_key % GUESS_WEIGHT) as u32),
            score: (ranking == Ranking::Score).then_some(-self.sort_key),
        }
    }
}

/// Best first. Members who are level share a rank, and keep the order of `players`.
pub fn table(players: Vec<Player>, mut played: Vec<Played>) -> Vec<Member> {
    let member = |Player { player, name }| Member { player, name, rank: 0, points: 0, days: Default::default() };
    let mut members: Vec<Member> = players.into_iter().map(member).collect();

    let puzzle = |game: &Played| (game.weekday, game.mode as usize);
    played.sort_by_key(puzzle);
    for field in played.chunk_by(|one, other| puzzle(one) == puzzle(other)) {
        for game in field {
            let beaten = field.iter().filter(|other| other.sort_key > game.sort_key).count() as u32;
            let points = if game.is_won() { 1 + beaten } else { 0 };
            let day = &mut members[game.member].days[game.weekday];
            day.points += points;
            day.results.push(game.result(points));
        }
    }

    for member in &mut members {
        let mut days: Vec<_> = member.days.iter_mut().filter(|day| !day.results.is_empty()).collect();
        days.sort_by_key(|day| Reverse(day.points));
        for day in days.into_iter().take(DAYS_THAT_COUNT) {
            day.counts = true;
            member.points += day.points;
        }
    }

    members.sort_by_key(|member| Reverse(member.points));
    for index in 0..members.len() {
        members[index].rank = 1 + members.partition_point(|other| other.points > members[index].points) as u32;
    }
    members
}

pub fn leaders(table: &[Member]) -> Vec<Leader> {
    let first = table.iter().filter(|member| member.rank == 1 && member.points > 0);
    first
        .map(|member| Leader { player: member.player.clone(), name: member.name.clone(), points: member.points })
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A line a member, and a character a day: Word's guesses or a score in Stack, `X` lost, `.` not played.
    fn week(mode: Mode, lines: &[&str]) -> Vec<Member> {
        let players = (0..lines.len()).map(|index| Player { player: index.to_string(), name: String::new() });
        let mut played = Vec::new();
        for (member, line) in lines.iter().enumerate() {
            for (weekday, symbol) in line.chars().enumerate().filter(|&(_, symbol)| symbol != '.') {
                let figure = i64::from(symbol.to_digit(10).unwrap_or(LOST_GUESSES));
                let sort_key = if mode == Mode::StackDaily { -figure } else { figure * GUESS_WEIGHT + 20 };
                played.push(Played { member, weekday, mode, id: 0, sort_key });
            }
        }
        table(players.collect(), played)
    }

    fn summary(table: &[Member]) -> Vec<(&str, u32, u32)> {
        table.iter().map(|member| (member.player.as_str(), member.rank, member.points)).collect()
    }

    #[test]
    fn a_win_earns_a_point_and_one_for_each_member_who_did_worse() {
        let table = week(Mode::WordDaily, &["X", "3", "2", "3", ".", "X"]);
        assert_eq!(summary(&table), [("2", 1, 5), ("1", 2, 3), ("3", 2, 3), ("0", 4, 0), ("4", 4, 0), ("5", 4, 0)]);
    }

    #[test]
    fn any_pile_that_scored_is_a_win() {
        assert_eq!(summary(&week(Mode::StackDaily, &["0", "1", "9"])), [("2", 1, 3), ("1", 2, 2), ("0", 3, 0)]);
    }

    #[test]
    fn the_best_five_days_count_and_the_earlier_of_equal_ones() {
        let table = week(Mode::WordDaily, &["3X33311", "......2"]);
        assert_eq!(table[0].days.each_ref().map(|day| day.counts), [true, false, true, true, true, false, true]);
        assert_eq!(table[0].points, 6);
    }

    #[test]
    fn the_lead_is_shared_and_needs_a_point() {
        assert_eq!(leaders(&week(Mode::WordDaily, &["12", "21", "XX"])).len(), 2);
        assert_eq!(leaders(&week(Mode::WordDaily, &["X", "."])), []);
    }
}
