//! The result to beat that a link carries, and who sent it.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use crate::formats::{Performance, counted};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Challenge {
    pub result: Performance,
    /// Who sent the link. Nothing vouches for it.
    pub from: Option<String>,
    /// How many hints that result took.
    pub hints: u32,
}

impl Challenge {
    pub fn sender(&self) -> &str {
        self.from.as_deref().unwrap_or("A friend")
    }

    /// `Less` if the reply is the better. No result at all is the worse.
    pub fn met_by(&self, reply: Option<Performance>) -> Ordering {
        reply.map_or(Ordering::Greater, |reply| reply.best_first(self.result))
    }
}

/// `, with 5 hints`, to follow a result. Empty with none.
pub fn with_hints(hints: u32) -> String {
    if hints == 0 { String::new() } else { format!(", with {}", counted(hints, "hint", "hints")) }
}
