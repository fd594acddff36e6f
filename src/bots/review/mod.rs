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
use crate::jobs::{Remark, Reply};

/// `send` gets the replies that come before the remarks.
pub fn review(
    record: &Record,
    dictionary: Option<&Dictionary>,
    send: &mut dyn FnMut(Reply),
) -> Result<Vec<Remark>, RecordError> {
    match record.mode.spec().game {
        Setup::Word(_) => {
            send(Reply::Moments(word_moments::moments(record)?));
            word::review(record)
        }
        Setup::Merge(setup) if setup.is_ladder() => {
            send(Reply::Moments(ladder::moments(record)?));
            ladder::review(record)
        }
        Setup::Merge(_) => merge::review(record, send),
        Setup::Stack(_) => stack::review(record, dictionary),
    }
}
