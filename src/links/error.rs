use std::fmt;

use crate::engine::RecordError;

/// Room for the longest ranked log; browsers and chat apps give up well before it.
pub(super) const LINK_LIMIT: usize = 260_000;

/// Why a link opens nothing. It prints as a clause, to follow "because".
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LinkError {
    TooLong,
    Damaged(&'static str),
    Refused(RecordError),
}

impl fmt::Display for LinkError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::TooLong => write!(formatter, "it is longer than {} KB", LINK_LIMIT / 1000),
            Self::Damaged(reason) => formatter.write_str(reason),
            Self::Refused(error) => error.fmt(formatter),
        }
    }
}
