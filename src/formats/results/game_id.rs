use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// Names one game for good: the Unix millisecond at which it began, then two digits to tell twins apart. Ids sort by
/// age, and stay exact as JavaScript numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct GameId(pub u64);

impl GameId {
    pub fn new(unix_ms: u64, random: u64) -> Self {
        Self(unix_ms * 100 + random % 100)
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

impl FromStr for GameId {
    type Err = std::num::ParseIntError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.parse().map(Self)
    }
}
