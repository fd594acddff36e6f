use serde::{Deserialize, Serialize};

use crate::engine::Record;
use crate::formats::GameResult;

/// The games that the bots played to fill an empty history.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Samples {
    pub version: u32,
    pub rows: Vec<GameResult>,
    pub records: Vec<Record>,
}
