//! A group as it is stored.

use serde::Deserialize;

use crate::api::database::{Connection, Id, Json, Lock, Query, Statement, Transaction, Unavailable};
use crate::api::viewer::Viewer;
use crate::api::wire::Membership;
use crate::engine::{Day, Mode};

/// A row of the view `hosted_groups`.
#[derive(Debug, Deserialize)]
pub struct Group {
    pub id: i64,
    pub public_id: String,
    pub name: String,
    pub named_on: Day,
    pub invite: String,
    /// The Dailies that count from now on.
    pub modes: Json<Vec<Mode>>,
    /// Those that counted before, each with the Monday of its last week, the earliest first.
    pub former_modes: Json<Vec<(Day, Vec<Mode>)>>,
    /// The Monday of the first week whose table has yet to be stored.
    pub open_week: Day,
    /// The public id of the earliest member who is not hidden.
    pub host: Option<String>,
}

pub const GROUP: Query<i64, Group> = Query::new("select * from hosted_groups where id = $1");
pub const NAMED_GROUP: Query<&str, Group> = Query::new("select * from hosted_groups where public_id = $1");
/// In the order of the player's joining.
pub const GROUPS_OF: Query<i64, Group> = Query::new(
    "select g.* from members m join hosted_groups g on g.id = m.group_id where m.player_id = $1 order by m.id",
);
pub const RENAME_GROUP: Statement<(i64, &str, Day)> =
    Statement::new("update groups set name = $2, named_on = $3 where id = $1 and name <> $2");
const ID_OF: Query<&str, Id> = Query::new("select id from groups where public_id = $1");
const KEEP_INVITE: Statement<i64> =
    Statement::new("insert into former_invites (invite, group_id) select invite, id from groups where id = $1");
const SET_INVITE: Statement<(i64, &str)> = Statement::new("update groups set invite = $2 where id = $1");

impl Group {
    /// Waits for the group, and then reads it.
    pub async fn lock(transaction: &impl Transaction, id: i64) -> Result<Option<Self>, Unavailable> {
        transaction.send(Lock::Group { id }.into()).await?;
        GROUP.first(transaction, id).await
    }

    pub async fn id_of(database: &impl Connection, public_id: &str) -> Result<Option<i64>, Unavailable> {
        Ok(ID_OF.first(database, public_id).await?.map(|row| row.id))
    }

    pub fn modes_in(&self, week: Day) -> &[Mode] {
        self.former_modes.0.iter().find(|(last_week, _)| week <= *last_week).map_or(&self.modes.0, |(_, modes)| modes)
    }

    /// No earlier week changes.
    pub fn count_from(&mut self, week: Day, modes: Vec<Mode>) {
        let before = (week.plus(-7), self.modes_in(week.plus(-7)).to_vec());
        self.former_modes.0.retain(|(last_week, _)| *last_week < before.0);
        self.former_modes.0.extend(Some(before).filter(|(_, former)| *former != modes));
        self.modes.0 = modes;
    }

    /// The old one is kept, since it still leads a member to their group.
    pub async fn replace_invite(&mut self, transaction: &impl Transaction, invite: String) -> Result<(), Unavailable> {
        KEEP_INVITE.run(transaction, self.id).await?;
        SET_INVITE.run(transaction, (self.id, &invite)).await?;
        self.invite = invite;
        Ok(())
    }

    pub fn shown_to(&self, viewer: &Viewer) -> Membership {
        let host = self.host.clone().unwrap_or_default();
        let name = viewer.group_name(&self.name, self.named_on, &host);
        Membership { id: self.public_id.clone(), name, invite: self.invite.clone(), host, modes: self.modes.0.clone() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_change_of_dailies_reaches_no_earlier_week() {
        let [word, merge, stack] = [Mode::WordDaily, Mode::MergeDaily, Mode::StackDaily];
        let row = r#"{"id":1,"public_id":"","name":"","named_on":1,"invite":"","open_week":5,"host":null,
            "modes":"[\"word-daily\"]","former_modes":"[]"}"#;
        let mut group: Group = serde_json::from_str(row).unwrap();
        for (week, mode, expected) in [
            (12, merge, [word, merge, merge, merge]),
            (26, stack, [word, merge, merge, stack]),
            // By a host who has flown west.
            (19, word, [word, merge, word, word]),
            (19, merge, [word, merge, merge, merge]),
        ] {
            group.count_from(Day(week), vec![mode]);
            assert_eq!([5, 12, 19, 26].map(|week| group.modes_in(Day(week))[0]), expected);
        }
    }
}
