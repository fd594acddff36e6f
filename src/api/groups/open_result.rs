//! The result that the path names, for a member who is to respond to it.

use serde::Deserialize;

use super::member::OwnGroup;
use crate::api::database::{Connection, Query, flag};
use crate::api::error::ApiError;
use crate::api::http::exchange::Exchange;
use crate::api::scores::claim::{first_open_week, language_of};
use crate::api::{Code, Host};
use crate::engine::{Day, Language, Mode};

/// Another member's Daily, in a week that has not closed.
#[derive(Deserialize)]
pub struct OpenResult {
    pub id: i64,
    pub player_id: i64,
    pub mode: Mode,
    pub day: Day,
    #[serde(rename = "edition", deserialize_with = "language_of")]
    pub lang: Language,
    #[serde(deserialize_with = "flag")]
    pub won: bool,
}

/// A second Word of the day, in another language, does not count.
const DAILY: Query<i64, OpenResult> = Query::new(
    "select id, player_id, mode, day, edition, won from scores own where id = $1 and day > 0 and not exists (
       select 1 from scores where (player_id, day, mode) = (own.player_id, own.day, own.mode) and id < own.id)",
);

impl<H: Host> Exchange<'_, H> {
    pub async fn open_result(&self, database: &impl Connection, own: &OwnGroup) -> Result<OpenResult, ApiError> {
        let counts = |result: &OpenResult| {
            let week = result.day.monday();
            own.group.modes_in(week).contains(&result.mode)
                && own.seats.in_week(week).iter().any(|seat| seat.person.id == result.player_id && !seat.person.hidden)
        };
        let result = DAILY.first(database, self.result_id()?).await?.filter(counts).ok_or_else(no_such_result)?;
        if result.player_id == own.own_id {
            Err(Code::OwnResult.because("This result is your own. Only another member can mend it or react to it."))
        } else if result.day.monday() < first_open_week(self.request.now_seconds()) {
            Err(Code::WeekClosed.because("This result's week has closed."))
        } else {
            Ok(result)
        }
    }

    pub fn result_id(&self) -> Result<i64, ApiError> {
        self.part("result").parse().map_err(|_| no_such_result())
    }
}

fn no_such_result() -> ApiError {
    Code::NotFound.because("No such result counts in this group.")
}
