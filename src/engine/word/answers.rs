use super::marks::{LENGTH, Spelling};
use crate::engine::Letter;

/// Frozen and shuffled, a word and a line feed at a time.
const ANSWERS: &str = include_str!("../../../assets/words/answers.txt");
const LINE: usize = LENGTH + 1;

/// An answer that another word replaces in the Daily, from a puzzle that is still to come when the row is added.
pub struct Retirement<'a> {
    pub word: &'a str,
    pub replacement: &'a str,
    pub from_puzzle: u64,
}

pub const RETIREMENTS: &[Retirement] = &[];

pub const ANSWER_COUNT: usize = ANSWERS.len() / LINE;

fn listed(index: usize) -> &'static str {
    &ANSWERS[index * LINE..][..LENGTH]
}

fn spelled(word: &str) -> Spelling {
    let bytes = word.as_bytes();
    std::array::from_fn(|place| Letter::wrapping(bytes[place] - b'a'))
}

/// The word at a place in the frozen list. Retirement never touches it, so that stored Practice games keep theirs.
pub fn answer_at(index: usize) -> Spelling {
    spelled(listed(index))
}

pub fn daily_answer(puzzle: u64, retirements: &[Retirement]) -> Spelling {
    let word = listed((puzzle % ANSWER_COUNT as u64) as usize);
    let in_force = retirements.iter().filter(|row| puzzle >= row.from_puzzle);
    spelled(in_force.fold(word, |word, row| if word == row.word { row.replacement } else { word }))
}
