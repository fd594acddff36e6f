//! How long each rung took. The coach plays to survive, so it has nothing to say of a race.

use super::walk::{LogStep, walk};
use crate::engine::{Event, Record, RecordError};
use crate::jobs::Remark;

pub(super) fn review(record: &Record) -> Result<Vec<Remark>, RecordError> {
    let (mut remarks, mut begun) = (Vec::new(), 0);
    walk(record, None, |LogStep { after, events, .. }| {
        if let Some(rung) = events.iter().find_map(Event::fired) {
            let (played, figure) = (rung.value().to_string(), after.moves() - begun);
            remarks.push(Remark { position: begun, turn: after.moves(), played, better: String::new(), figure });
            begun = after.moves();
        }
    })?;
    Ok(remarks)
}
