//! A word of the player's own, which travels in its game's seed.

use super::marks::{LENGTH, Spelling};
use super::word_list::WordList;
use crate::engine::words::{fnv1a, is_blocked, is_blocked_anywhere, is_stray_mark};
use crate::engine::{Language, Letter};

/// A letter has room for a longer alphabet.
const LETTER_BITS: usize = 6;
const CHECK_BITS: u32 = 14;
/// Multiplying by an odd number hides the fields from the eye, and its inverse brings them back.
const SCRAMBLE: u64 = 0x9e37_79b9_7f4a_7c15;
const UNSCRAMBLE: u64 = 0xf1de_83e1_9937_733d;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CustomWord {
    pub answer: Spelling,
    /// Whose setup it has, from 0 for Monday.
    pub weekday: usize,
    pub is_in_dictionary: bool,
    /// Gives one word many deals.
    pub salt: u16,
}

impl CustomWord {
    /// From the highest bit: the salt, the letters, the weekday, the dictionary's bit, and a check on them all.
    pub fn seed(self) -> u64 {
        let letters =
            self.answer.iter().fold(u64::from(self.salt), |bits, letter| bits << LETTER_BITS | letter.index() as u64);
        let fields = letters << 4 | (self.weekday as u64) << 1 | u64::from(self.is_in_dictionary);
        let check = u64::from(fnv1a(fields.to_le_bytes())) % (1 << CHECK_BITS);
        (fields << CHECK_BITS | check).wrapping_mul(SCRAMBLE)
    }

    /// Every seed gives some game, as in any other mode.
    pub fn in_seed(seed: u64) -> Self {
        let fields = seed.wrapping_mul(UNSCRAMBLE) >> CHECK_BITS;
        let letter = |place: usize| (fields >> 4 >> (LETTER_BITS * (LENGTH - 1 - place))) % (1 << LETTER_BITS);
        Self {
            answer: std::array::from_fn(|place| {
                Letter::at(letter(place) as usize).unwrap_or(Letter::wrapping(letter(place) as u8))
            }),
            weekday: (fields >> 1 & 7) as usize % 7,
            is_in_dictionary: fields & 1 == 1,
            salt: (fields >> 4 >> (LETTER_BITS * LENGTH)) as u16,
        }
    }

    /// Only a seed that `seed` did not make can hold a letter that the alphabet lacks.
    pub fn answer_in(self, words: &WordList) -> Spelling {
        self.answer.map(|letter| if words.tile_for(letter) == letter { letter } else { plain(letter) })
    }

    /// `None` for a seed that `seed` did not make, such as one that was cut short.
    pub fn checked(seed: u64) -> Option<Self> {
        Some(Self::in_seed(seed)).filter(|word| word.seed() == seed)
    }
}

/// Whether a player may not hide this word. An English one is held to the English list alone.
pub fn is_blocked_word(word: Spelling, language: Language) -> bool {
    match language.is_english() {
        true => is_blocked(&Letter::spell(&word.map(plain))),
        false => is_blocked_anywhere(&Letter::spell(&word.map(Letter::without_accent))),
    }
}

fn plain(letter: Letter) -> Letter {
    Letter::wrapping(letter.index() as u8)
}

/// Five letters as a person types them: in any case, with spaces, stray marks or accents. The text is in NFC.
pub fn typed_word(text: &str, words: &WordList) -> Option<Spelling> {
    let is_noise = |character: char| {
        character.is_whitespace() || matches!(character, '.' | '\u{300}'..='\u{36f}') || is_stray_mark(character)
    };
    words.spelling(&text.replace(is_noise, ""))
}
