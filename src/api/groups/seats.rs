//! Who is in a group, and who was in each week that has yet to be stored.

use serde::Deserialize;

use super::group::GROUPS_OF;
use crate::api::database::{Connection, Query, Statement, Transaction, Unavailable};
use crate::api::players::person::Person;
use crate::api::wire::MAX_GROUPS;
use crate::engine::Day;

/// Each week goes by its Monday.
#[derive(Deserialize)]
pub struct Seat {
    #[serde(flatten)]
    pub person: Person,
    first_week: Day,
    /// `None` for a member.
    last_week: Option<Day>,
    pub first_day: Day,
}

/// In the order of their taking. A hidden player keeps theirs.
pub struct Seats(Vec<Seat>);

const SEATS: Query<i64, Seat> = Query::new(
    "select people.*, first_week, last_week, first_day from seats join people on id = player_id where group_id = $1 order by seat",
);
const TAKE_SEAT: Statement<(i64, i64, Day, Day)> =
    Statement::new("insert into members (group_id, player_id, first_week, first_day) values ($1, $2, $3, $4)");
/// The group, the player, and the week from which they no longer count. A group goes with its last member.
/// After a merge a player can have two seats that began in one week, and the longer stands.
const LEAVE: [Statement<(i64, i64, Day)>; 3] = [
    Statement::new(
        "insert into former_members (group_id, player_id, seat, first_week, last_week, first_day)
         select group_id, player_id, id, first_week, $3 - 7, first_day from members
         where group_id = $1 and player_id = $2 and first_week < $3
         on conflict (group_id, player_id, first_week) do update set last_week = excluded.last_week
         where excluded.last_week > former_members.last_week",
    ),
    Statement::new("delete from members where group_id = $1 and player_id = $2"),
    Statement::new("delete from groups where id = $1 and not exists (select 1 from members where group_id = $1)"),
];
const PASS_SEAT: Statement<(i64, i64, i64)> =
    Statement::new("update members set player_id = $3 where group_id = $1 and player_id = $2");
const PASS_FORMER_SEATS: Statement<(i64, i64)> = Statement::new(
    "insert into former_members (group_id, player_id, seat, first_week, last_week, first_day)
     select group_id, $2, seat, first_week, last_week, first_day from former_members where player_id = $1
     on conflict (group_id, player_id, first_week) do update set last_week = excluded.last_week
     where excluded.last_week > former_members.last_week",
);

impl Seats {
    pub async fn of(database: &impl Connection, group_id: i64) -> Result<Self, Unavailable> {
        SEATS.all(database, group_id).await.map(Self)
    }

    pub fn members(&self) -> impl Iterator<Item = &Person> {
        self.0.iter().filter(|seat| seat.last_week.is_none()).map(|seat| &seat.person)
    }

    pub fn visible_members(&self) -> impl Iterator<Item = &Person> {
        self.members().filter(|person| !person.hidden)
    }

    pub fn has(&self, player_id: i64) -> bool {
        self.members().any(|member| member.id == player_id)
    }

    /// Each once, since someone who left may have come back.
    pub fn in_week(&self, week: Day) -> Vec<&Seat> {
        let mut seats: Vec<&Seat> = Vec::new();
        for seat in &self.0 {
            let counts = seat.first_week <= week && seat.last_week.is_none_or(|last| week <= last);
            seats.extend(Some(seat).filter(|_| counts && seats.iter().all(|other| other.person.id != seat.person.id)));
        }
        seats
    }
}

pub async fn take(transaction: &impl Transaction, group_id: i64, player_id: i64, day: Day) -> Result<(), Unavailable> {
    TAKE_SEAT.run(transaction, (group_id, player_id, day.monday(), day)).await
}

/// They still count in the weeks before `week`.
pub async fn leave(
    transaction: &impl Transaction,
    group_id: i64,
    player_id: i64,
    week: Day,
) -> Result<(), Unavailable> {
    Statement::run_all(LEAVE, transaction, (group_id, player_id, week)).await
}

pub async fn leave_all(transaction: &impl Transaction, player_id: i64, week: Day) -> Result<(), Unavailable> {
    for group in GROUPS_OF.all(transaction, player_id).await? {
        leave(transaction, group.id, player_id, week).await?;
    }
    Ok(())
}

/// The heir takes as many of a player's seats as fit, and keeps their own in a group that has both.
pub async fn pass_on(transaction: &impl Transaction, from: i64, heir: i64, week: Day) -> Result<(), Unavailable> {
    let (theirs, own) = (GROUPS_OF.all(transaction, from).await?, GROUPS_OF.all(transaction, heir).await?);
    let new = theirs.iter().filter(|group| own.iter().all(|other| other.id != group.id));
    let passed = new.take(MAX_GROUPS.saturating_sub(own.len())).map(|group| (group.id, from, heir)).collect();
    PASS_SEAT.run_each(transaction, passed).await?;
    leave_all(transaction, from, week).await?;
    PASS_FORMER_SEATS.run(transaction, (from, heir)).await
}
