//! The result to beat that a link carries, and who sent it.

use std::cmp::Ordering;

use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use serde::{Deserialize, Serialize};

use super::{Address, Performance, check_name, counted};
use crate::engine::Mode;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Challenge {
    pub result: Performance,
    /// Who sent the link. Nothing vouches for it.
    pub from: Option<String>,
    /// How many hints that result took.
    pub hints: u32,
}

impl Challenge {
    pub(super) fn of(address: &Address, mode: Mode, beat: &str) -> Option<Self> {
        Some(Self {
            result: Performance::from_parameter(mode, beat)?,
            from: address.parameter("from").and_then(name_in),
            hints: hints_in(address, "hints"),
        })
    }

    /// The name goes first, since chat apps cut marks off the end of a link.
    pub(super) fn query(&self) -> String {
        let from = self.from.as_ref().map(|name| format!("&from={}", utf8_percent_encode(name, NON_ALPHANUMERIC)));
        format!("{}{}&beat={}", from.unwrap_or_default(), hints_query("hints", self.hints), self.result.parameter())
    }

    pub fn sender(&self) -> &str {
        self.from.as_deref().unwrap_or("A friend")
    }

    /// `Less` if the reply is the better. No result at all is the worse.
    pub fn met_by(&self, reply: Option<Performance>) -> Ordering {
        reply.map_or(Ordering::Greater, |reply| reply.best_first(self.result))
    }
}

pub(super) fn hints_in(address: &Address, parameter: &str) -> u32 {
    address.parameter(parameter).and_then(|hints| hints.parse().ok()).unwrap_or(0)
}

pub(super) fn hints_query(parameter: &str, hints: u32) -> String {
    if hints == 0 { String::new() } else { format!("&{parameter}={hints}") }
}

/// `, with 5 hints`, to follow a result. Empty with none.
pub fn with_hints(hints: u32) -> String {
    if hints == 0 { String::new() } else { format!(", with {}", counted(hints, "hint", "hints")) }
}

/// A name that is damaged, or that no player could have, is left out.
fn name_in(parameter: &str) -> Option<String> {
    check_name(&percent_decode_str(parameter).decode_utf8().ok()?).ok()
}
