//! A week's table. While the week is open it is worked out from the scores. Once it has closed it is stored whole, so
//! that no change to the group, and no pruning, alters it.
//!
//! A stored table has its hidden players too, so that it does not matter whether it was stored before or after Hide.

use serde::Deserialize;

use super::group::{GROUP, Group};
use super::points::{DailyResult, MemberWeek, scored};
use super::seats::{Seat, Seats};
use crate::api::database::{Connection, Id, Json, Query, Statement, Transaction, Unavailable, flag};
use crate::api::players::person::Person;
use crate::api::scores::claim::{first_open_week, language_of};
use crate::engine::{Day, Language, Mode};

#[derive(Deserialize)]
struct Score {
    id: u64,
    player_id: i64,
    mode: Mode,
    day: Day,
    sort_key: i64,
    #[serde(deserialize_with = "flag")]
    won: bool,
    rules: u32,
    #[serde(rename = "edition", deserialize_with = "language_of")]
    lang: Language,
}

#[derive(Deserialize)]
struct Placing {
    #[serde(flatten)]
    person: Person,
    rank: u32,
    points: u32,
    #[serde(deserialize_with = "flag")]
    is_fixed: bool,
    games: Json<Vec<DailyResult>>,
    first_day: Day,
}

#[derive(Deserialize)]
struct GroupWeek {
    group_id: i64,
    week: Day,
}

/// The group, the week, the player, their place from 0, and the rest of their line.
type NewPlacing<'a> = (i64, Day, i64, usize, u32, u32, bool, Json<&'a [DailyResult]>, Day, u8);

/// Of a member's Words of a day, in whichever language and under whichever rules, the first counts.
const SCORES: Query<(i64, Day), Score> = Query::new(
    "select id, player_id, mode, day, sort_key, won, rules, edition from scores
     where player_id in (select player_id from seats where group_id = $1) and day between $2 and $2 + 6 and day > 0 order by id",
);
const PLACINGS: Query<(i64, Day), Placing> = Query::new(
    "select people.*, rank, points, is_fixed, games, first_day from placings join people on id = player_id
     where group_id = $1 and week = $2 order by place, id",
);
const CLEAR_WEEK: Statement<(i64, Day)> = Statement::new("delete from placings where group_id = $1 and week = $2");
const ADD_PLACING: Statement<NewPlacing> = Statement::new(
    "insert into placings (group_id, week, player_id, place, rank, points, is_fixed, games, first_day, days_played)
     values ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10)",
);
const OPEN_FROM: [Statement<(i64, Day)>; 2] = [
    Statement::new("update groups set open_week = $2 where id = $1"),
    Statement::new("delete from former_members where group_id = $1 and last_week < $2"),
];
const UNSETTLED_OF: Query<(i64, Day), Id> = Query::new(
    "select id from groups where id in (select group_id from seats where player_id = $1) and open_week < $2",
);
const WEEKS_OF: Query<(i64, Option<Day>), GroupWeek> =
    Query::new("select group_id, week from placings where player_id = $1 and week = coalesce($2, week)");
/// Where both have a line, the better one stands.
const PASS_ON: [Statement<(i64, i64)>; 2] = [
    Statement::new(
        "delete from placings where player_id in ($1, $2) and exists (
           select 1 from placings other
           where (other.group_id, other.week) = (placings.group_id, placings.week) and other.player_id in ($1, $2)
             and (other.place, other.player_id) < (placings.place, placings.player_id))",
    ),
    Statement::new("update placings set player_id = $2 where player_id = $1"),
];

/// The table as members see it: as if its hidden players had not played.
pub async fn shown(
    database: &impl Connection,
    group: &Group,
    seats: &Seats,
    week: Day,
) -> Result<Vec<MemberWeek>, Unavailable> {
    let is_stored = week < group.open_week;
    let mut lines =
        if is_stored { stored(database, group.id, week).await? } else { played(database, group, seats, week).await? };
    let is_changed = lines.iter().any(|line| line.person.hidden && (line.points > 0 || !line.games.is_empty()));
    lines.retain(|line| !line.person.hidden);
    Ok(if is_stored && !is_changed { lines } else { scored(lines) })
}

/// Stores the table of each week that has closed since the last time. The transaction holds the group.
pub async fn settle(transaction: &impl Transaction, group_id: i64, now_seconds: i64) -> Result<(), Unavailable> {
    let open_week = first_open_week(now_seconds);
    let Some(group) = GROUP.first(transaction, group_id).await?.filter(|group| group.open_week < open_week) else {
        return Ok(());
    };
    let seats = Seats::of(transaction, group.id).await?;
    for week in (group.open_week.0..open_week.0).step_by(7).map(Day) {
        store(transaction, group.id, week, played(transaction, &group, &seats, week).await?).await?;
    }
    Statement::run_all(OPEN_FROM, transaction, (group.id, open_week)).await
}

/// For a player whose scores are about to change.
pub async fn settle_groups_of(
    transaction: &impl Transaction,
    player_id: i64,
    now_seconds: i64,
) -> Result<(), Unavailable> {
    for group in UNSETTLED_OF.all(transaction, (player_id, first_open_week(now_seconds))).await? {
        settle(transaction, group.id, now_seconds).await?;
    }
    Ok(())
}

/// Takes a result that the owner has removed out of the stored tables of its week.
pub async fn strike_result(
    transaction: &impl Transaction,
    player_id: i64,
    week: Day,
    id: u64,
) -> Result<(), Unavailable> {
    for GroupWeek { group_id, week } in WEEKS_OF.all(transaction, (player_id, Some(week))).await? {
        let mut lines = stored(transaction, group_id, week).await?;
        if let Some(line) = lines.iter_mut().find(|line| line.games.iter().any(|game| game.id == id)) {
            line.games.retain(|game| game.id != id);
            line.is_fixed = false;
            store(transaction, group_id, week, lines).await?;
        }
    }
    Ok(())
}

/// Stores each of a hidden player's tables as it is shown, without them.
pub async fn strike_player(transaction: &impl Transaction, player_id: i64) -> Result<(), Unavailable> {
    for GroupWeek { group_id, week } in WEEKS_OF.all(transaction, (player_id, None)).await? {
        let mut lines = stored(transaction, group_id, week).await?;
        lines.retain(|line| line.person.id != player_id);
        store(transaction, group_id, week, lines).await?;
    }
    Ok(())
}

pub async fn pass_on(transaction: &impl Transaction, from: i64, heir: i64) -> Result<(), Unavailable> {
    Statement::run_all(PASS_ON, transaction, (from, heir)).await
}

async fn stored(database: &impl Connection, group_id: i64, week: Day) -> Result<Vec<MemberWeek>, Unavailable> {
    let line = |Placing { person, rank, points, is_fixed, games, first_day }| MemberWeek {
        first_day,
        person,
        rank,
        points,
        is_fixed,
        games: games.0,
    };
    Ok(PLACINGS.all(database, (group_id, week)).await?.into_iter().map(line).collect())
}

/// The lines of a week that is not stored yet, with no points but those of the winners whom schema 3 stored.
async fn played(
    database: &impl Connection,
    group: &Group,
    seats: &Seats,
    week: Day,
) -> Result<Vec<MemberWeek>, Unavailable> {
    let mut lines = stored(database, group.id, week).await?;
    for Seat { person, first_day, .. } in seats.in_week(week) {
        if lines.iter().all(|line| line.person.id != person.id) {
            lines.push(MemberWeek::new(person.clone(), *first_day));
        }
    }
    let modes = group.modes_in(week);
    for Score { id, player_id, mode, day, sort_key, won, rules, lang } in SCORES.all(database, (group.id, week)).await?
    {
        if let Some(line) = lines.iter_mut().find(|line| line.person.id == player_id && modes.contains(&mode))
            && !line.games.iter().any(|game| (game.weekday, game.mode) == (day.weekday(), mode))
        {
            line.games.push(DailyResult {
                weekday: day.weekday(),
                mode,
                id,
                sort_key,
                points: 0,
                is_cleared: won,
                rules,
                lang,
            });
        }
    }
    Ok(lines)
}

async fn store(
    transaction: &impl Transaction,
    group_id: i64,
    week: Day,
    lines: Vec<MemberWeek>,
) -> Result<(), Unavailable> {
    let lines = scored(lines);
    let mut placings = Vec::new();
    for (place, line @ &MemberWeek { rank, points, is_fixed, first_day, .. }) in lines.iter().enumerate() {
        let (player_id, games) = (line.person.id, Json(line.games.as_slice()));
        placings.push((group_id, week, player_id, place, rank, points, is_fixed, games, first_day, line.days_played()));
    }
    CLEAR_WEEK.run(transaction, (group_id, week)).await?;
    ADD_PLACING.run_each(transaction, placings).await
}
