use super::answers::{ANSWER_COUNT, answer_at};
use super::marks::Spelling;
use crate::engine::{Letter, Start};

/// How often a to z appear in English text, per 10,000 letters.
const ENGLISH_FREQUENCIES: [u32; Letter::COUNT] = [
    817, 149, 278, 425, 1270, 223, 202, 609, 697, 15, 77, 403, 241, 675, 751, 193, 10, 599, 633, 906, 276, 98, 236, 15,
    197, 7,
];

/// All that Word's rules ask of a language.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    English,
}

impl Language {
    /// By letter. One that its alphabet lacks has 0.
    pub fn frequencies(self) -> [u32; Letter::COUNT] {
        match self {
            Self::English => ENGLISH_FREQUENCIES,
        }
    }

    /// In their frozen order.
    pub fn answers(self) -> impl Iterator<Item = Spelling> {
        match self {
            Self::English => (0..ANSWER_COUNT).map(answer_at),
        }
    }
}

impl Start {
    pub fn language(self) -> Language {
        Language::English
    }
}
