//! `GET /api/groups/{id}`.

use super::member::OwnGroup;
use super::points::MemberWeek;
use super::tables;
use crate::api::database::{Lock, Pool, Transaction, Unavailable};
use crate::api::host::Host;
use crate::api::http::exchange::Exchange;
use crate::api::http::message::{Answer, Response};
use crate::api::scores::claim::first_open_week;
use crate::api::scores::order::week_of;
use crate::api::viewer::Viewer;
use crate::api::wire::{Lead, Leader, Member, Week};
use crate::engine::Day;

impl<H: Host> Exchange<'_, H> {
    pub async fn week(&self) -> Answer {
        let database = self.database();
        let OwnGroup { actor, mut group, seats } = self.own_group(database).await?;
        let (week, viewer) = (week_of(self.puzzle_in("week")?), actor.viewer);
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
        let member = |line: &MemberWeek| Member {
            player: line.person.public_id.clone(),
            name: viewer.name_of(&line.person),
            rank: line.rank,
            points: line.points,
            days: line.days(),
            has_left: !seats.has(line.person.id),
        };
        let answer = Week {
            group: group.shown_to(&viewer),
            week,
            counted: Some(group.modes_in(week).to_vec()).filter(|modes| *modes != group.modes.0),
            members: lines.iter().map(member).collect(),
            lead: lead(&lines, week, open_week, &viewer),
            last_week: (!before.is_empty()).then(|| lead(&before, week.plus(-7), open_week, &viewer)),
        };
        Ok(Response::json(200, &answer))
    }

    async fn settle(&self, group_id: i64) -> Result<(), Unavailable> {
        let transaction = self.database().begin(Lock::Group { id: group_id }).await?;
        tables::settle(&transaction, group_id, self.request.now_seconds()).await?;
        transaction.commit().await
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
