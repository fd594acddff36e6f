//! `GET /api/groups/{id}`.

use super::group::Group;
use super::honours::{PastWeek, honours};
use super::member::OwnGroup;
use super::points::MemberWeek;
use super::responses::{Responses, StoredResponse};
use super::seats::Seats;
use super::streak::{Attendance, streak};
use super::tables;
use super::wall::wall;
use crate::api::database::{Lock, Pool, Transaction, Unavailable};
use crate::api::http::exchange::Exchange;
use crate::api::http::message::{Answer, Response};
use crate::api::players::person::Person;
use crate::api::scores::claim::{days_under_way, first_open_week, open_days};
use crate::api::viewer::Viewer;
use crate::api::{Honour, Host, Lead, Leader, Member, News, PublicPlayer, Week};
use crate::engine::Day;

impl<H: Host> Exchange<'_, H> {
    pub async fn week(&self) -> Answer {
        let database = self.database();
        let OwnGroup { actor, own_id, mut group, seats } = self.own_group(database).await?;
        let (week, viewer) = (self.puzzle_in("week")?.monday(), actor.viewer);
        let open_week = first_open_week(self.request.now_seconds());
        if group.open_week < open_week {
            match self.settle(group.id).await {
                Ok(()) => group.open_week = open_week,
                // A database that takes no writes can still show the table.
                Err(Unavailable(cause)) => self.host.log_failure(&cause),
            }
        }
        let lines = tables::shown(database, &group, &seats, week).await?;
        let before = tables::shown(database, &group, &seats, week.plus(-7)).await?;
        let responses = Responses::of(database, group.id, week, own_id).await?;
        let past = PastWeek::all(database, group.id, week, &before).await?;
        let attendance = Attendance::before(database, group.id, week.plus(-7)).await?.into_iter();
        let attendance = attendance.chain(Attendance::of(&before, week.plus(-7))).chain(Attendance::of(&lines, week));
        let answer = Week {
            group: group.shown_to(&viewer),
            week,
            counted: Some(group.modes_in(week).to_vec()).filter(|modes| *modes != group.modes.0),
            members: lines.iter().map(|line| member(line, &seats, &responses, &viewer)).collect(),
            lead: lead(&lines, week, open_week, &viewer),
            last_week: (!before.is_empty()).then(|| lead(&before, week.plus(-7), open_week, &viewer)),
            is_final: self.is_final(&group, &lines, week),
            streak: streak(attendance, self.first_under_way()),
            wall: wall(&lines, |result| responses.standing_mend(result).map(|mend| mend.by.public_id.clone())),
            honours: self.honours(&lines, week, &past, &responses, &viewer),
            news: news([(week.plus(-7), &before), (week, &lines)], own_id, &responses, &viewer),
        };
        Ok(Response::json(200, &answer))
    }

    async fn settle(&self, group_id: i64) -> Result<(), Unavailable> {
        let transaction = self.database().begin(Lock::Group { id: group_id }).await?;
        tables::settle(&transaction, group_id, self.request.now_seconds()).await?;
        transaction.commit().await
    }

    fn first_under_way(&self) -> Day {
        *days_under_way(self.request.now_seconds()).start()
    }

    /// Whether every Daily of the week has closed, or has been posted by all.
    fn is_final(&self, group: &Group, lines: &[MemberWeek], week: Day) -> bool {
        let (first_open, counted) = (*open_days(self.request.now_seconds()).start(), group.modes_in(week).len());
        let has_all = |line: &MemberWeek, day| line.games.iter().filter(|game| game.weekday == day).count() == counted;
        (0..7).all(|day| week.plus(day as i32) < first_open || lines.iter().all(|line| has_all(line, day)))
    }

    fn honours(
        &self,
        lines: &[MemberWeek],
        week: Day,
        past: &[PastWeek],
        responses: &Responses,
        viewer: &Viewer,
    ) -> Vec<Honour> {
        let games = || lines.iter().flat_map(|line| &line.games);
        let menders: Vec<_> = games().filter_map(|game| Some(responses.standing_mend(game.id)?.by.id)).collect();
        // A day that has not ended everywhere counts from when the keenest member has played it.
        let most_days = lines.iter().map(|line| line.days_played().trailing_ones() as i32).max().unwrap_or(0);
        let days_over = (self.first_under_way().0 - week.0).clamp(most_days, 7) as usize;
        let named = |person: &Person| PublicPlayer { player: person.public_id.clone(), name: viewer.name_of(person) };
        let honour = |(honour, figure, holders): (_, _, Vec<_>)| Honour {
            honour,
            figure,
            members: holders.into_iter().map(named).collect(),
        };
        honours(lines, days_over, past, &menders).into_iter().map(honour).collect()
    }
}

fn member(line: &MemberWeek, seats: &Seats, responses: &Responses, viewer: &Viewer) -> Member {
    let mut days = line.days();
    for result in days.iter_mut().flat_map(|day| &mut day.results) {
        (result.reactions, result.mend) = (responses.reactions(result.id), responses.mend(result.id, viewer));
    }
    Member {
        player: line.person.public_id.clone(),
        name: viewer.name_of(&line.person),
        rank: line.rank,
        points: line.points,
        days,
        has_left: !seats.has(line.person.id),
    }
}

fn lead(lines: &[MemberWeek], week: Day, open_week: Day, viewer: &Viewer) -> Lead {
    let leader = |MemberWeek { person, points, .. }: &MemberWeek| Leader {
        player: person.public_id.clone(),
        name: viewer.name_of(person),
        points: *points,
    };
    let first = lines.iter().filter(|line| line.is_first()).map(leader).collect();
    match week < open_week {
        true => Lead { closed: true, winners: first, ..Lead::default() },
        false => Lead { leaders: first, ..Lead::default() },
    }
}

/// What others have done with the caller's results, the latest first.
fn news(weeks: [(Day, &Vec<MemberWeek>); 2], own_id: i64, responses: &Responses, viewer: &Viewer) -> Vec<News> {
    let mut news = Vec::new();
    for (week, lines) in weeks {
        for game in lines.iter().filter(|line| line.person.id == own_id).flat_map(|line| &line.games) {
            news.extend(responses.to(game.id).map(|StoredResponse { by, time_ms, emoji, .. }| News {
                result: game.id,
                mode: game.mode,
                day: week.plus(game.weekday as i32),
                name: viewer.name_of(by),
                emoji: emoji.clone(),
                time_ms: *time_ms,
            }));
        }
    }
    news.sort_by_key(|news| -news.time_ms);
    news
}
