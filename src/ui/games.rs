//! The table of games and modes: what each is called on its card, and which view plays it.

use super::play::Parts;
use super::{merge, stack, word};
use crate::engine::{Kind, Mode};

pub fn parts(mode: Mode) -> Parts {
    match mode.kind() {
        Kind::Word => word::parts(mode),
        Kind::Merge => merge::parts(mode),
        Kind::Stack => stack::parts(),
    }
}

pub fn tagline(kind: Kind) -> &'static str {
    match kind {
        Kind::Word => "Slide letters, charge them, and spell your way to a hidden word.",
        Kind::Merge => "Slide numbers together, and fire a new glaze with every doubling.",
        Kind::Stack => "Spell words from the free tiles until the pile is gone. Every pile can be cleared.",
    }
}

pub fn rules_in_a_line(mode: Mode) -> &'static str {
    match mode {
        Mode::WordDaily => "One word for everyone, six guesses, one attempt a day.",
        Mode::WordPractice => "The Daily’s rules with a fresh word, as often as you like.",
        Mode::WordExpert => "Four decoys, three guesses, no shuffles.",
        Mode::MergeClassic => "Reach 2048 on a 4 × 4 board, with three undos.",
        Mode::MergeBig => "Reach 4096 on a 5 × 5 board, with three undos.",
        Mode::MergeSpeed => "Reach 512 against the clock, with one undo.",
        Mode::StackEasy => "Friendly letters and plenty of vowels.",
        Mode::StackNormal => "The whole alphabet, fairly mixed.",
        Mode::StackHard => "Awkward letters, few vowels, big scores.",
    }
}
