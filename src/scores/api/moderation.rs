//! What the site's owner can see and do, from the owner's page or the command line.

use super::host::{Host, ask, find};
use super::record::replayable_record;
use crate::engine::{Day, Record};
use crate::scores::database::{Call, Caller, StoredCase, Survey};
use crate::scores::policy::key::guest_name_of;
use crate::scores::policy::viewer::Viewer;
use crate::scores::{Activity, BoardId, Case, Code, Denial, Overview, Player, Row};

const CHART_DAYS: u32 = 30;
/// How far back the Dailies are searched for equal logs.
const COPY_DAYS: i64 = 7;
const LIST_LIMIT: u32 = 100;

pub struct Moderator<'a, H> {
    pub host: &'a H,
    pub now_seconds: i64,
}

impl<H: Host> Moderator<'_, H> {
    /// The chart stops short of days that `keep_days` has thinned out.
    pub async fn overview(&self, keep_days: Option<u32>) -> Result<Overview, Denial> {
        let today = Day::at_unix_seconds(self.now_seconds);
        let first = today.plus(1 - keep_days.unwrap_or(CHART_DAYS).min(CHART_DAYS) as i32);
        let activity_since = first.unix_day() * Day::SECONDS;
        let copies_since = self.now_seconds - COPY_DAYS * Day::SECONDS;
        let survey: Survey = ask(self.host, Call::Survey { activity_since, copies_since, limit: LIST_LIMIT }).await?;
        let activity = |day| {
            let date = Day(day).date().to_string();
            let counted = survey.activity.iter().find(|counted| counted.date == date).cloned();
            counted.unwrap_or(Activity { date, players: 0, games: 0 })
        };
        Ok(Overview {
            database_bytes: survey.database_bytes,
            days: (first.0..=today.0).map(activity).collect(),
            queue: survey.queue.into_iter().map(case_of).collect::<Result<_, _>>()?,
            hidden: survey.hidden,
        })
    }

    /// Also that of an open Daily, or of a hidden player.
    pub async fn record(&self, id: i64) -> Result<Record, Denial> {
        replayable_record(find(self.host, Call::Record { id, caller: Caller::default() }).await?)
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
    let row = Row { name, ..Viewer::unrestricted().row(ranked, BoardId::Mode(mode), Day(day)) };
    Ok(Case { row, mode, rules, day: (day > 0).then_some(Day(day)), reports: report_count, reasons, same_as, at_limit })
}
