//! How the site is doing, and what the owner should look at.

use serde::{Deserialize, Serialize};

use super::moderator::Moderator;
use crate::api::database::{Call, Json, Pool, Query};
use crate::api::error::ApiError;
use crate::api::scores::ranked_row::Ranked;
use crate::api::scores::record::{RECORD, replayable};
use crate::api::viewer::Viewer;
use crate::api::wire::{Activity, BoardId, Case, GroupCase, Limit, Overview, PublicPlayer, Row};
use crate::engine::{Day, Mode, Record};

const CHART_DAYS: u32 = 30;
/// How far back the Dailies are searched for equal logs.
const COPY_DAYS: i64 = 7;
const LIST_LIMIT: u32 = 100;
/// A reason is stored on one line.
const BETWEEN_REASONS: &str = "\n";

/// What depends on a dialect's way with sizes and times. Both of these are Unix times.
#[derive(Serialize)]
struct Survey {
    activity_since: i64,
    recent_since: i64,
}

#[derive(Deserialize)]
struct Surveyed {
    database_bytes: u64,
    /// The days that had a post.
    activity: Vec<Activity>,
    first_recent_id: Option<i64>,
}

impl Call for Survey {
    const NAME: &str = "survey";
    type Answer = Surveyed;
}

#[derive(Deserialize)]
struct StoredCase {
    ranked: Json<Ranked>,
    rules: u32,
    mode: Mode,
    day: Day,
    reports: u32,
    reasons: Option<String>,
    same_as: Option<u64>,
    at_limit: Option<Limit>,
}

#[derive(Deserialize)]
struct ReportedGroup {
    id: String,
    name: String,
    reports: u32,
    reasons: Option<String>,
}

/// The most reported first, then those at a limit, then the newest.
const QUEUE: Query<(Option<i64>, u32, &str), StoredCase> = Query::new(
    "with copies as (
       select id, min(id) over (partition by mode, day, log_hash) as original from scores where id >= $1 and day > 0
     ), causes as (
       select score_id as id, 1 as reports, cast(null as bigint) as same_as from reports
       union all select id, 0, original from copies where original < id
       union all select id, 0, null from scores where at_limit is not null
     ), cases as (
       select s.id, rules, mode, day, at_limit, c.reports, same_as
       from (select id, sum(reports) as reports, max(same_as) as same_as from causes group by id) c
         cross join scores s cross join players p
       where s.id = c.id and p.id = s.player_id and not hidden
         and not exists (select 1 from dismissals where score_id = s.id)
       order by c.reports desc, at_limit is null, s.id desc limit $2
     )
     select cases.*, (select ranked from ranked_results r where r.id = cases.id) as ranked,
       (select string_agg(reason, $3) from (
          select reason from reports where score_id = cases.id and reason <> '' order by reporter limit 5) given
       ) as reasons
     from cases order by reports desc, at_limit is null, id desc",
);
const REPORTED_GROUPS: Query<(u32, &str), ReportedGroup> = Query::new(
    "select public_id as id, name, reports,
       (select string_agg(reason, $2) from (
          select reason from group_reports where group_id = g.id and reason <> '' order by reporter limit 5) given
       ) as reasons
     from (select group_id, count(*) as reports from group_reports group by group_id) r join groups g on g.id = group_id
     order by reports desc, g.id desc limit $1",
);
const HIDDEN: Query<u32, PublicPlayer> =
    Query::new("select public_id as player, name from players where hidden order by id desc limit $1");

impl<D: Pool> Moderator<'_, D> {
    /// The chart stops short of days that `keep_days` has thinned out.
    pub async fn overview(&self, keep_days: Option<u32>) -> Result<Overview, ApiError> {
        let (database, now_seconds) = (self.database, self.now_ms / 1000);
        let today = Day::at_unix_seconds(now_seconds);
        let first = today.plus(1 - keep_days.unwrap_or(CHART_DAYS).min(CHART_DAYS) as i32);
        let (activity_since, recent_since) = (first.unix_day() * Day::SECONDS, now_seconds - COPY_DAYS * Day::SECONDS);
        let survey = Survey { activity_since, recent_since }.ask(database).await?;
        let activity = |day| {
            let date = Day(day).date().to_string();
            let counted = survey.activity.iter().find(|counted| counted.date == date).cloned();
            counted.unwrap_or(Activity { date, players: 0, games: 0 })
        };
        let queue = QUEUE.all(database, (survey.first_recent_id, LIST_LIMIT, BETWEEN_REASONS)).await?;
        let groups = REPORTED_GROUPS.all(database, (LIST_LIMIT, BETWEEN_REASONS)).await?;
        let hidden = HIDDEN.all(database, LIST_LIMIT).await?;
        let group_case =
            |ReportedGroup { id, name, reports, reasons }| GroupCase { id, name, reports, reasons: listed(reasons) };
        Ok(Overview {
            database_bytes: survey.database_bytes,
            days: (first.0..=today.0).map(activity).collect(),
            queue: queue.into_iter().map(case_of).collect(),
            groups: groups.into_iter().map(group_case).collect(),
            hidden,
        })
    }

    /// Also that of an open Daily, or of a hidden player.
    pub async fn record(&self, id: i64) -> Result<Record, ApiError> {
        replayable(RECORD.first(self.database, id).await?)
    }
}

fn case_of(StoredCase { ranked, rules, mode, day, reports, reasons, same_as, at_limit }: StoredCase) -> Case {
    // The owner judges the name as it is stored.
    let row =
        Row { name: ranked.0.result.name.clone(), ..Viewer::unrestricted().row(ranked.0, BoardId::Mode(mode), day) };
    Case {
        row,
        mode,
        rules,
        day: Some(day).filter(|day| day.0 > 0),
        reports,
        reasons: listed(reasons),
        same_as,
        at_limit,
    }
}

fn listed(reasons: Option<String>) -> Vec<String> {
    reasons.iter().flat_map(|reasons| reasons.split(BETWEEN_REASONS)).map(str::to_owned).collect()
}
