//! A group's weeks. A table is worked out from the boards whenever it is read. The winners are stored once the week has
//! closed, so that no later change to the group, and no pruning, takes them away.

use super::host::{Host, ask, find};
use crate::engine::Day;
use crate::scores::database::{Account, Call, Caller, Places, Roster, RosterMember, board_key};
use crate::scores::policy::claim::open_days;
use crate::scores::policy::order::week_of;
use crate::scores::policy::points::{self, Played};
use crate::scores::policy::viewer::Viewer;
use crate::scores::{BoardId, Denial, Lead, Leader, Member, Period, Player, Week};

pub struct Weeks<'a, H> {
    pub host: &'a H,
    pub now_seconds: i64,
}

impl<H: Host> Weeks<'_, H> {
    pub async fn show(&self, roster: &Roster, day: Day, viewer: &Viewer) -> Result<Week, Denial> {
        let (week, before) = (week_of(day), week_of(day).plus(-7));
        let mut members = self.table(roster, week).await?;
        let lead = self.lead(roster, week, Some(&members), viewer).await?;
        let last_week = match roster.members_in(before).next() {
            Some(_) => Some(self.lead(roster, before, None, viewer).await?),
            None => None,
        };
        members.iter_mut().for_each(|member| member.name = viewer.name(&member.player, &member.name));
        Ok(Week { group: viewer.membership(roster), week, members, lead, last_week })
    }

    /// Stores the winners of each week that has closed since the last time.
    pub async fn settle(&self, roster: &mut Roster) -> Result<(), Denial> {
        while roster.open_week < self.first_open_week() {
            let week = roster.open_week;
            let winners = points::leaders(&self.table(roster, week).await?);
            self.host.call(Call::Settle { id: roster.id.clone(), week, winners }).await?;
            roster.open_week = week.plus(7);
        }
        Ok(())
    }

    /// For a player whose results or places in groups are about to change.
    pub async fn settle_groups_of(&self, player: &str) -> Result<(), Denial> {
        let call = Call::Account { player: player.to_owned(), caller: Caller::default(), limit: 0 };
        for mut roster in find::<Account>(self.host, call).await?.into_iter().flat_map(|account| account.rosters) {
            self.settle(&mut roster).await?;
        }
        Ok(())
    }

    /// Settles a group that nobody has looked at since a week closed. Says whether there was one.
    pub async fn settle_another(&self) -> Result<bool, Denial> {
        let due = find(self.host, Call::Unsettled { before: self.first_open_week() }).await?;
        let Some(mut roster) = due else { return Ok(false) };
        self.settle(&mut roster).await.map(|()| true)
    }

    fn first_open_week(&self) -> Day {
        week_of(*open_days(self.now_seconds).start())
    }

    async fn lead(
        &self,
        roster: &Roster,
        week: Day,
        table: Option<&[Member]>,
        viewer: &Viewer,
    ) -> Result<Lead, Denial> {
        let mut first: Vec<Leader> = match table {
            _ if week < roster.open_week => {
                find(self.host, Call::Winners { id: roster.id.clone(), week }).await?.unwrap_or_default()
            }
            Some(table) => points::leaders(table),
            None => points::leaders(&self.table(roster, week).await?),
        };
        first.iter_mut().for_each(|leader| leader.name = viewer.name(&leader.player, &leader.name));
        Ok(match week < self.first_open_week() {
            true => Lead { closed: true, winners: first, ..Lead::default() },
            false => Lead { leaders: first, ..Lead::default() },
        })
    }

    /// A puzzle is the same under every rules version, so the boards of all of them count.
    async fn table(&self, roster: &Roster, week: Day) -> Result<Vec<Member>, Denial> {
        let players: Vec<Player> = roster.members_in(week).map(RosterMember::to_player).collect();
        let boards: Vec<_> =
            roster.modes.iter().flat_map(|&mode| mode.rules().map(move |rules| (mode, rules))).collect();
        let call = Call::Places {
            players: players.iter().map(|player| player.player.clone()).collect(),
            boards: boards
                .iter()
                .map(|&(mode, rules)| board_key(BoardId::Mode(mode), rules, Period::AllTime))
                .collect(),
            week,
        };
        let Places { places } = ask(self.host, call).await?;
        let played = |(member, board, weekday, id, sort_key): (_, usize, _, _, _)| Played {
            member,
            weekday,
            mode: boards[board].0,
            id,
            sort_key,
        };
        Ok(points::table(players, places.into_iter().map(played).collect()))
    }
}
