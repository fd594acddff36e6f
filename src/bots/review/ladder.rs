//! How long each rung took, and which slides cost most. The coach plays to survive, so it has nothing to say of a race.

use super::moments::{Turn, costliest};
use super::walk::{LogStep, walk};
use crate::bots::sliding::looking_ahead;
use crate::engine::merge::Merge;
use crate::engine::{Action, AnyGame, Direction, Events, Game, Rng, Status};
use crate::engine::{Event, Record, RecordError};
use crate::jobs::{Moment, Remark};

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

pub(super) fn moments(record: &Record) -> Result<Vec<Moment>, RecordError> {
    let mut turns = Vec::new();
    walk(record, None, |LogStep { position, action, before, after, .. }| {
        let AnyGame::Merge(before) = before else { return };
        let others = Direction::ALL.into_iter().filter(|&slide| before.grid().can_slide(slide)).map(Action::Slide);
        let (others, number) = (others.collect(), after.moves());
        turns.push(Turn { index: position, number, position: before.as_ref().clone(), played: action, others });
    })?;
    Ok(costliest(&turns, trial))
}

/// A loss counts as all the moves that a game may take.
fn trial(start: &Merge, first: &Action, mut rng: Rng) -> u32 {
    let mut game = Merge::from_position(start.setup(), *start.grid(), Rng::new(rng.below(u32::MAX).into(), "trial"));
    let mut next = Some(first.clone());
    while next.is_some_and(|action| game.apply(&action, &mut Events::discarded()).is_ok()) {
        next = looking_ahead(game.grid(), 2, &mut rng);
    }
    start.setup().move_limit.filter(|_| game.status() != Status::Won).unwrap_or(game.moves())
}
