//! The letters of the rack that are not the answer's.

use super::marks::Spelling;
use crate::engine::rules::numbered;
use crate::engine::words::Rack;
use crate::engine::{Letter, Rng, Start, WordRules};

/// From version 3, so many sets are drawn, and the one whose rack spells most answers is used.
const SETS: usize = 30;

impl WordRules {
    /// How often the answer may have a letter that is a decoy too.
    pub fn most_copies_beside_a_decoy(self) -> u8 {
        match self {
            Self::V1 | Self::V2 => 0,
            Self::V3 => 1,
        }
    }
}

pub(super) fn draw_decoys(start: Start, answer: Spelling, count: u8, rng: &mut Rng) -> Vec<Letter> {
    let (rules, copies): (WordRules, _) = (numbered(start.rules), Rack::of(&answer));
    let mut weights = start.word_list().frequencies;
    for letter in answer.into_iter().filter(|&letter| copies.count(letter) > rules.most_copies_beside_a_decoy()) {
        weights[letter.index()] = 0;
    }
    let mut draw = || draw_set(weights, count, rng);
    match rules {
        WordRules::V1 | WordRules::V2 => draw(),
        WordRules::V3 => {
            let answers: Vec<_> = start.word_list().answers.iter().map(|&word| (letter_set(&word), word)).collect();
            let words_with = |decoys: &Vec<Letter>| {
                let letters = [&answer[..], decoys].concat();
                let (rack, missing) = (Rack::of(&letters), !letter_set(&letters));
                answers.iter().filter(|(set, word)| set & missing == 0 && rack.without(word).is_some()).count()
            };
            // Of sets that tie, the last.
            (0..SETS).map(|_| draw()).max_by_key(words_with).unwrap_or_default()
        }
    }
}

/// Distinct letters, the common ones likelier.
fn draw_set(mut weights: [u32; Letter::COUNT], count: u8, rng: &mut Rng) -> Vec<Letter> {
    let draw = |_| {
        let index = rng.weighted(&weights);
        weights[index] = 0;
        Letter::at(index)
    };
    (0..count).filter_map(draw).collect()
}

/// A bit for each letter, to rule most words out at a glance.
fn letter_set(letters: &[Letter]) -> u64 {
    letters.iter().fold(0, |set, letter| set | 1 << letter.index())
}
