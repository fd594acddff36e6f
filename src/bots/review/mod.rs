//! What can be said of a game afterwards, turn by turn. `Remark` gives the meaning of each figure.

mod ladder;
mod merge;
mod moments;
mod stack;
mod walk;
mod word;
mod word_moments;

use crate::engine::words::Dictionary;
use crate::engine::{Record, RecordError, Setup};
use crate::jobs::{Moment, Remark, Reply};

/// `send` gets the replies that come before the remarks.
pub fn review(
    record: &Record,
    dictionary: Option<&Dictionary>,
    send: &mut dyn FnMut(Reply),
) -> Result<Vec<Remark>, RecordError> {
    match record.mode.spec().game {
        Setup::Word(_) => word::review(record),
        Setup::Merge(setup) if setup.is_ladder() => ladder::review(record),
        Setup::Merge(_) => merge::review(record, send),
        Setup::Stack(_) => stack::review(record, dictionary),
    }
}

/// The turns that cost most. Only a race has any.
pub fn moments(record: &Record) -> Result<Vec<Moment>, RecordError> {
    match record.mode.spec().game {
        Setup::Word(_) => word_moments::moments(record),
        Setup::Merge(setup) if setup.is_ladder() => ladder::moments(record),
        Setup::Merge(_) | Setup::Stack(_) => Ok(Vec::new()),
    }
}
