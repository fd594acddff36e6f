//! The games that fill an empty log. Raise `SAMPLES_VERSION` when they change.

use super::Bot;
use crate::engine::words::Dictionary;
use crate::engine::{Mode, Record, Refusal};

/// No Daily is here, since it would give an answer away.
const SAMPLES: &[(Mode, &str, u64)] = &[
    (Mode::MergeClassic, "fixed", 1),
    (Mode::WordPractice, "greedy", 1),
    (Mode::MergeClassic, "greedy", 2),
    (Mode::WordExpert, "greedy", 2),
    (Mode::MergeBig, "fixed", 3),
    (Mode::WordPractice, "fixed", 3),
    (Mode::MergeSpeed, "greedy", 4),
    (Mode::WordPractice, "greedy", 4),
];

pub fn samples(dictionary: Option<&Dictionary>) -> Result<Vec<Record>, Refusal> {
    let play = |&(mode, bot, seed): &(Mode, &str, u64)| {
        let bot = Bot::named(mode.kind(), bot).expect("each sample names a bot of its game");
        Ok(bot.play(mode, seed, dictionary)?.record)
    };
    SAMPLES.iter().map(play).collect()
}
