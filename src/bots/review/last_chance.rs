use super::walk::walk;
use crate::engine::Record;
use crate::engine::word::Word;

/// How many actions of a lost Word came before its last guess went wrong. No later position can be won by that guess.
pub fn last_chance(record: &Record) -> Option<usize> {
    let fits = |word: &Word| {
        word.bar().into_iter().zip(word.answer()).all(|(slot, letter)| slot.letter().is_none_or(|own| own == letter))
    };
    let mut last = None;
    walk(record, None, |step| {
        if step.before.word().is_some_and(fits) {
            last = Some(step.position as usize);
        }
    })
    .ok()?;
    last
}
