//! The time of a full group's week.

use std::time::Instant;

use wordkiln::api::{MAX_MEMBERS, Membership};
use wordkiln::engine::{Day, Mode};

use crate::load::newcomer;
use crate::support::games::{body, by_bot, today, wandering};
use crate::support::{Caller, Server, sql};

const GROUPS: u32 = 10_000;
const OTHER_GROUPS_SIZE: u32 = 8;
const READS: usize = 1_000;
const SAME: &str =
    "player_id, attempt, rules, edition, mode, week, log_length, log_hash, posted_at, sort_key, band, won,
    score, moves, guesses, best_tile, words, best_word, longest_run";

pub struct FullGroup {
    group: Membership,
    members: Vec<Caller>,
}

impl FullGroup {
    /// For a database that has its scores. Each member posts today's three Dailies, and their scores are copied to the
    /// other days of this week and the last.
    pub fn enrol(server: &Server, db: &str) -> Self {
        let members: Vec<Caller> = (0..MAX_MEMBERS).map(|_| newcomer(&server.visitor())).collect();
        let group = members[0].make_group("Club");
        let others = [Mode::MergeDaily, Mode::StackDaily].map(|mode| by_bot(mode, today(), "greedy"));
        for (member, variant) in members.iter().zip(0..) {
            member.join(&group.invite, "Member");
            for game in [&wandering(today(), variant, 0), &others[0], &others[1]] {
                member.add(&body(game));
            }
        }
        let last_monday = today() - Day(today() as i32).weekday() as u64 - 7;
        let numbers = |first, last| {
            format!(
                "with recursive numbers (n) as (select {first} union all select n + 1 from numbers where n < {last})"
            )
        };
        let (days, groups) = (numbers(last_monday, last_monday + 13), numbers(2, GROUPS.into()));
        let seats = numbers(1, OTHER_GROUPS_SIZE.into());
        let fill = format!(
            "update members set first_week = {last_monday}; update groups set open_week = {last_monday};
             insert into scores (claim, seed, day, {SAME})
             {days} select claim || '/' || n, seed, n, {SAME}
             from scores, numbers where player_id in (select player_id from members) and n <> day;
             insert into groups (public_id, name, named_on, invite, modes, open_week)
             {groups} select 'id ' || n, name, named_on, 'invite ' || n, modes, open_week from groups, numbers;
             insert into members (group_id, player_id, first_week)
             {seats} select groups.id, players.id, open_week from groups cross join numbers cross join players
             where groups.id > 1 and players.id = groups.id * {OTHER_GROUPS_SIZE} + n"
        );
        sql(db, &fill);
        Self { group, members }
    }

    /// One client asks as each member in turn.
    pub fn report(&self, name: &str, server: &Server) {
        let time = |member: &Caller| {
            let (member, started) = (member.at(&server.url), Instant::now());
            let week = member.week(&self.group, today());
            let elapsed = started.elapsed();
            let results = week.members.iter().flat_map(|member| &member.days).flat_map(|day| &day.results);
            assert_eq!(results.count(), MAX_MEMBERS * 7 * 3);
            elapsed.as_secs_f64() * 1000.0
        };
        let mut times: Vec<_> = self.members.iter().cycle().take(READS).map(time).collect();
        times.sort_by(f64::total_cmp);
        println!("{name:9} a week of 50 members, p50/p99 ms: {:.1} / {:.1}", times[READS / 2], times[READS * 99 / 100]);
    }
}
