use crate::engine::words::Dictionary;
use crate::engine::{Action, Actions, AnyGame, Event, Events, Record, RecordError};

/// One action of a log, with what it found and what it did.
pub struct LogStep<'a> {
    /// How many actions came before.
    pub position: u32,
    pub action: Action,
    pub before: &'a AnyGame,
    pub after: &'a AnyGame,
    pub events: Vec<Event>,
}

pub fn walk(
    record: &Record,
    dictionary: Option<&Dictionary>,
    mut visit: impl FnMut(LogStep),
) -> Result<(), RecordError> {
    let mut game = record.start(dictionary)?;
    for (position, action) in (0..).zip(Actions::new(&record.log)) {
        let refusal = |reason| RecordError::IllegalAction { position: position as usize + 1, reason };
        let (action, before, mut events) = (action.map_err(refusal)?, game.clone(), Events::kept());
        game.apply(&action, &mut events).map_err(refusal)?;
        visit(LogStep { position, action, before: &before, after: &game, events: events.into_vec() });
    }
    Ok(())
}
