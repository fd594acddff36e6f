use serde::{Deserialize, Serialize};

use super::GameResult;
use crate::engine::Record;

/// The games that the bots played to fill an empty history.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Samples {
    pub version: u32,
    pub rows: Vec<GameResult>,
    pub records: Vec<Record>,
}
