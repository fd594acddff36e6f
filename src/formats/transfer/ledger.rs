//! The ledger that a player's devices share. docs/reference/formats.md gives the format.

use serde::{Deserialize, Serialize};

use crate::engine::{Mode, Ranking, Record};
use crate::formats::envelope::to_json;
use crate::formats::{GameId, GameResult, Results, released, with_records};

const VERSION: u32 = 2;
/// So many of each Daily's latest attempts have their records beside them, if their logs are no longer than this.
const RECORDS_A_DAILY: usize = 7;
const LONGEST_LOG: usize = 1_500;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Ledger {
    version: u32,
    /// "Post my results", as it was last set on any device.
    pub post: Option<bool>,
    /// Every attempt at a Daily, and whatever has been a tile or a best.
    pub results: Results,
    pub records: Vec<(GameId, Record)>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LedgerError {
    Damaged,
    Newer,
}

impl Ledger {
    /// Two devices that hold the same results make the same ledger.
    pub fn new(results: &Results, post: bool, record_of: impl Fn(&GameResult) -> Option<Record>) -> Self {
        let latest = |mode| results.attempts(mode).into_iter().rev().filter(|attempt| attempt.is_finished());
        let records = Mode::dailies()
            .flat_map(|mode| latest(mode).take(RECORDS_A_DAILY))
            .filter_map(|attempt| Some((attempt.id, record_of(attempt)?)))
            .filter(|(_, record)| record.log.len() <= LONGEST_LOG)
            .collect();
        let results = results.iter().filter(|result| result.is_shared()).map(in_brief).collect();
        Self { version: VERSION, post: Some(post), results, records }
    }

    pub fn to_text(&self) -> String {
        to_json(self)
    }

    pub fn parse(text: &str) -> Result<Self, LedgerError> {
        #[derive(Deserialize)]
        struct Header {
            version: Option<u32>,
        }
        let Header { version } = serde_json::from_str(text).or(Err(LedgerError::Damaged))?;
        let ledger = match version {
            // The server gives this until a device has written.
            None => (text == "{}").then(Self::default),
            Some(1) => {
                released::ledger(text).map(|(results, records)| Self { version: 1, post: None, results, records })
            }
            Some(VERSION) => serde_json::from_str(text).ok(),
            Some(0) => None,
            Some(_) => return Err(LedgerError::Newer),
        };
        ledger.ok_or(LedgerError::Damaged)
    }

    /// The record that it holds of this very ending.
    pub fn record_of(&self, result: &GameResult) -> Option<Record> {
        self.results.find(result.id).filter(|held| held.ends_like(result))?;
        self.records.iter().find(|(id, _)| *id == result.id).map(|(_, record)| record.clone())
    }

    /// The results as a device keeps them, each with any record.
    pub fn entries(&self) -> Vec<(GameResult, Option<Record>)> {
        let marked = self.results.iter().map(|result| GameResult { shared: !result.is_attempt(), ..result.clone() });
        with_records(marked, self.records.clone())
    }
}

/// Less what no shared figure reads, so that ten years of three Dailies fit.
fn in_brief(result: &GameResult) -> GameResult {
    let result = GameResult { shared: false, ..result.clone() };
    match result.mode.is_daily() && result.mode.ranking() != Ranking::Time {
        true => GameResult { ms: 0, word: String::new(), rarity: 0, ..result },
        false => result,
    }
}
