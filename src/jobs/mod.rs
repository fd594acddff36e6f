//! The messages between the page and the worker, which runs the bots, the selftest and imports off the main thread.
//!
//! Both travel as JSON. The first download pays in bytes for each type that it reads, so pars and imports have replies
//! of their own.

pub mod import;

use serde::{Deserialize, Serialize};

use crate::engine::Record;
use crate::formats::Par;

/// Raised whenever `Job::Samples` gives other games, so that stored samples are swapped.
pub const SAMPLES_VERSION: u32 = 3;

/// The selftest, the samples and any job on a Stack record need the dictionary.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Job {
    /// Ends with `Checks`.
    Selftest,
    /// Ends with `Samples`.
    Samples,
    /// For a Merge game in progress. Ends with `Hint`.
    Hint(Record),
    /// For any game. Sends `Moments` and, but for the Daily, Merge's `Chart` and `Progress`. Ends with `Remarks`.
    Review(Record),
    /// For any game that has a par. Its log is ignored. Ends with `BestLine`.
    BestLine(Record),
    /// Likewise, for several. Sends a `FoundPar` for each, and ends with `Done`.
    Pars(Vec<Record>),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Reply {
    /// In percent.
    Progress(u8),
    /// Moves, score and best tile at even steps through a Merge game, from its start to its end.
    Chart(Vec<[u32; 3]>),
    Checks(Vec<Checked>),
    /// Finished games, oldest first.
    Samples(Vec<Record>),
    /// The best slide, as in a log.
    Hint(String),
    Remarks(Vec<Remark>),
    /// The costliest first.
    Moments(Vec<Moment>),
    BestLine {
        line: Record,
        /// Its moves or, in Stack, its score.
        figure: u32,
        is_proved: bool,
    },
    Done,
    /// Any job may end with this, in words that a player can read.
    Failed(String),
}

impl Reply {
    pub fn ends_job(&self) -> bool {
        !matches!(self, Self::Progress(_) | Self::Chart(_) | Self::Moments(_))
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FoundPar(pub Record, pub Par);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Checked {
    pub group: String,
    pub name: String,
    pub failure: Option<String>,
}

/// What a review says of one turn.
///
/// | Game | Turns | `played` | `better` | `figure` |
/// | --- | --- | --- | --- | --- |
/// | Word | each guess | the guess | the likeliest answer | how many answers fitted as the guess was begun |
/// | Merge | the three costliest | a slide, as in a log | a slide | the cost, in thousandths of a lost game |
/// | Ladder | each rung | its number | nothing | the moves that it took |
/// | Stack | each word | the word | the best everyday word, if any | the rarity score of `better` |
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Remark {
    /// How many actions of the log came before the turn.
    pub position: u32,
    /// Counts guesses, moves or words, from 1.
    pub turn: u32,
    pub played: String,
    pub better: String,
    pub figure: u32,
}

/// A turn that cost much.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Moment {
    /// How many actions of the log came before it.
    pub position: u32,
    /// Counts moves or, for a letter, guesses, from 1.
    pub turn: u32,
    pub slip: Slip,
    /// An action, as in a log.
    pub better: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Slip {
    /// As in a log, with about how many moves it cost.
    Slide { played: String, moves: u32 },
    /// No word that still fitted had it there. `word` did fit, and has `wanted`.
    Letter { played: char, wanted: char, word: String },
}
