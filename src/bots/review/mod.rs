//! What can be said of a game afterwards, turn by turn. `Remark` gives the meaning of each figure.

mod merge;
mod stack;
mod word;

use crate::engine::words::Dictionary;
use crate::engine::{Action, Actions, AnyGame, Event, Events, Kind, Record, Refusal};
use crate::jobs::{Remark, Reply};

/// `send` gets the replies that come before the remarks.
pub fn review(
    record: &Record,
    dictionary: Option<&Dictionary>,
    send: &mut dyn FnMut(Reply),
) -> Result<Vec<Remark>, Refusal> {
    match record.mode.kind() {
        Kind::Word => word::review(record),
        Kind::Merge => merge::review(record, send),
        Kind::Stack => stack::review(record, dictionary),
    }
}

/// One action of a log, with what it found and what it did.
struct Step<'a> {
    /// How many actions came before.
    position: u32,
    action: Action,
    before: &'a AnyGame,
    after: &'a AnyGame,
    events: Vec<Event>,
}

fn walk(record: &Record, dictionary: Option<&Dictionary>, mut visit: impl FnMut(Step)) -> Result<(), Refusal> {
    let mut game = record.start(dictionary)?;
    for (position, action) in (0..).zip(Actions::new(&record.log)) {
        let refusal = |reason| Refusal::IllegalAction { position: position as usize + 1, reason };
        let (action, before, mut events) = (action.map_err(refusal)?, game.clone(), Events::kept());
        game.apply(&action, &mut events).map_err(refusal)?;
        visit(Step { position, action, before: &before, after: &game, events: events.into_vec() });
    }
    Ok(())
}
