//! What the site's owner can see and do, from the owner's page or the command line.

use super::host::{Host, ask, find};
use super::record::record_of;
use super::weeks::Weeks;
use crate::engine::{Day, Record};
use crate::scores::database::{Call, Caller, Pruned, StoredCase, Survey};
use crate::scores::key::guest_name_of;
use crate::scores::viewer::Viewer;
use crate::scores::{Activity, BoardId, Case, Code, Denial, Overview, Player, Row};

const DAY_SECONDS: i64 = 86_400;
const CHART_DAYS: u32 = 30;
/// How far back the Dailies are searched for equal logs.
const COPY_DAYS: i64 = 7;
const LIST_LIMIT: u32 = 100;
/// Many times the number of posts between two batches, so that pruning outruns play.
const PRUNE_BATCH: u32 = 512;
const SETTLE_BATCH: u32 = 4;

pub struct Moderator<'a, H> {
    pub host: &'a H,
    pub now_seconds: i64,
}

impl<H: Host> Moderator<'_, H> {
    /// The chart stops short of days that `keep_days` has thinned out.
    pub async fn overview(&self, keep_days: Option<u32>) -> Result<Overview, Denial> {
        let days_before = i64::from(keep_days.unwrap_or(CHART_DAYS).min(CHART_DAYS)) - 1;
        let activity_since = (self.now_seconds / DAY_SECONDS - days_before) * DAY_SECONDS;
        let copies_since = self.now_seconds - COPY_DAYS * DAY_SECONDS;
        let survey: Survey = ask(self.host, Call::Survey { activity_since, copies_since, limit: LIST_LIMIT }).await?;
        let activity = |offset| {
            let date = Day::at_unix_seconds(activity_since + offset * DAY_SECONDS).date().to_string();
            survey.activity.iter().find(|day| day.date == date).cloned().unwrap_or(Activity {
                date,
                players: 0,
                games: 0,
            })
        };
        Ok(Overview {
            database_bytes: survey.database_bytes,
            days: (0..=days_before).map(activity).collect(),
            queue: survey.queue.into_iter().map(case_of).collect::<Result<_, _>>()?,
            hidden: survey.hidden,
        })
    }

    /// Also that of an open Daily, or of a hidden player.
    pub async fn record(&self, id: i64) -> Result<Record, Denial> {
        record_of(find(self.host, Call::Record { id, caller: Caller::default() }).await?)
    }

    pub async fn remove(&self, id: i64) -> Result<Player, Denial> {
        find(self.host, Call::Remove { id }).await?.ok_or_else(Denial::no_such_result)
    }

    pub async fn dismiss(&self, id: i64) -> Result<Player, Denial> {
        find(self.host, Call::Dismiss { id }).await?.ok_or_else(Denial::no_such_result)
    }

    pub async fn reset_name(&self, player: &str) -> Result<Player, Denial> {
        self.change(player, Call::Rename { player: player.to_owned(), name: guest_name_of(player) }).await
    }

    pub async fn set_hidden(&self, player: &str, hidden: bool) -> Result<Player, Denial> {
        self.change(player, Call::Hide { player: player.to_owned(), hidden }).await
    }

    /// One batch of the scores that are more than so many days old. A group's are spared until its weeks have their
    /// winners, so a batch first settles a few groups, and a run `from_start` all of them.
    pub async fn prune_some(&self, keep_days: u32, from_start: bool) -> Result<Pruned, Denial> {
        let (weeks, mut settled) = (Weeks { host: self.host, now_seconds: self.now_seconds }, 0);
        while (from_start || settled < SETTLE_BATCH) && weeks.settle_another().await? {
            settled += 1;
        }
        let before = self.now_seconds - i64::from(keep_days) * DAY_SECONDS;
        ask(self.host, Call::Prune { before, batch: PRUNE_BATCH, from_start }).await
    }

    async fn change(&self, player: &str, call: Call) -> Result<Player, Denial> {
        find(self.host, call)
            .await?
            .ok_or_else(|| Code::UnknownPlayer.because(format!("No player has the id {player}.")))
    }
}

fn case_of(stored: StoredCase) -> Result<Case, Denial> {
    let StoredCase { ranked, rules, mode, day, report_count, reasons, same_as, at_limit } = stored;
    let (mode, name) = (mode.parse()?, ranked.result.name.clone());
    // The owner judges the name as it is stored.
    let row = Row { name, ..Viewer::unspoilable().row(ranked, BoardId::Mode(mode), Day(day)) };
    Ok(Case { row, mode, rules, day: (day > 0).then_some(Day(day)), reports: report_count, reasons, same_as, at_limit })
}
