//! The result to beat that a link carries, and who sent it.

use std::cmp::Ordering;

use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use super::{Address, Performance, check_name};
use crate::engine::Mode;

#[derive(Clone, Debug, PartialEq)]
pub struct Challenge {
    pub result: Performance,
    /// Who sent the link. Nothing vouches for it.
    pub from: Option<String>,
}

impl Challenge {
    pub(super) fn of(address: &Address, mode: Mode, beat: &str) -> Option<Self> {
        Some(Self {
            result: Performance::from_parameter(mode, beat)?,
            from: address.parameter("from").and_then(name_in),
        })
    }

    /// The name goes first, since chat apps cut marks off the end of a link.
    pub(super) fn query(&self) -> String {
        let from = self.from.as_ref().map(|name| format!("&from={}", utf8_percent_encode(name, NON_ALPHANUMERIC)));
        format!("{}&beat={}", from.unwrap_or_default(), self.result.parameter())
    }

    pub fn sender(&self) -> &str {
        self.from.as_deref().unwrap_or("A friend")
    }

    /// `Less` if the reply is the better. No result at all is the worse.
    pub fn met_by(&self, reply: Option<Performance>) -> Ordering {
        reply.map_or(Ordering::Greater, |reply| reply.best_first(self.result))
    }
}

/// A name that is damaged, or that no player could have, is left out.
fn name_in(parameter: &str) -> Option<String> {
    check_name(&percent_decode_str(parameter).decode_utf8().ok()?).ok().map(str::to_owned)
}
