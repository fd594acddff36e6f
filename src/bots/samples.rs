//! The games that fill an empty log. Raise `SAMPLES_VERSION` when they change.

use super::play::{NewPlayer, play};
use super::{coach, sliding, stack, thinker};
use crate::engine::words::Dictionary;
use crate::engine::{Mode, Record, RecordError, Start};

const GREEDY: NewPlayer = |_| Box::new(sliding::greedy);
const FIXED: NewPlayer = |_| Box::new(sliding::fixed);
/// The coach with hardly any time to think.
const HASTY_COACH: NewPlayer = |_| coach::player(300);

/// No Daily is here, since it would give an answer away.
const SAMPLES: [(Mode, NewPlayer, u64); 12] = [
    (Mode::MergeClassic, FIXED, 1),
    (Mode::WordPractice, GREEDY, 8),
    (Mode::StackEasy, stack::solver, 1),
    (Mode::MergeClassic, GREEDY, 2),
    (Mode::WordExpert, GREEDY, 2),
    (Mode::StackHard, |_| Box::new(stack::greedy), 2),
    (Mode::MergeBig, FIXED, 3),
    (Mode::WordPractice, FIXED, 3),
    (Mode::MergeSpeed, HASTY_COACH, 4),
    (Mode::StackNormal, stack::solver, 3),
    (Mode::MergeClassic, HASTY_COACH, 5),
    (Mode::WordPractice, |_| Box::new(thinker::thinker), 33),
];

pub fn samples(dictionary: Option<&Dictionary>) -> Result<Vec<Record>, RecordError> {
    SAMPLES
        .into_iter()
        .map(|(mode, new_player, seed)| Ok(play(Start::new(mode, seed), dictionary, new_player)?.record))
        .collect()
}
