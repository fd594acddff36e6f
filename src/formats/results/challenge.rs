//! Who sent a link, and the result to beat that it carries.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use crate::formats::Performance;
use crate::locale::{t, tn};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Challenge {
    /// `None` from the player who set a custom word, and so did not play it.
    pub result: Option<Performance>,
    /// Who sent the link. Nothing vouches for it.
    pub from: Option<String>,
    /// How many hints that result took.
    pub hints: u32,
}

impl Challenge {
    pub fn sender(&self) -> &str {
        self.from.as_deref().unwrap_or(t!("A friend"))
    }

    /// `Less` if the reply is the better. No result at all is the worse, and any result beats a word's setter.
    pub fn met_by(&self, reply: Option<Performance>) -> Ordering {
        reply.map_or(Ordering::Greater, |reply| self.result.map_or(Ordering::Less, |own| reply.best_first(own)))
    }

    /// `3 guesses · 41 moves, with 2 hints`, as exact as it takes to compare it with the reply.
    pub fn text_beside(&self, reply: Option<Performance>) -> Option<String> {
        Some(with_hints(self.result?.beside(reply), self.hints))
    }
}

/// `41 moves, with 5 hints`, or with none the text as it is.
pub fn with_hints(result: String, hints: u32) -> String {
    if hints == 0 { result } else { tn!(hints, "{result}, with {count} hint", "{result}, with {count} hints", result) }
}
