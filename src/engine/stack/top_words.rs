//! The words that a game is remembered by.

use super::game::{Accepted, Stack};
use crate::engine::words::is_blocked;

impl Stack {
    pub fn best_word(&self) -> Option<&Accepted> {
        self.top_word(|word| word.breakdown.score())
    }

    pub fn rarest_word(&self) -> Option<&Accepted> {
        self.top_word(|word| word.breakdown.rarity())
    }

    /// The word that the game enters on the board of rarest words.
    pub fn rarest_word_as_dealt(&self) -> Option<&Accepted> {
        self.top_word(|word| word.breakdown.rarity() * u32::from(word.as_dealt))
    }

    /// The earliest of the words rated highest, leaving out those rated 0 and any that has been blocked since.
    fn top_word(&self, rate: fn(&Accepted) -> u32) -> Option<&Accepted> {
        self.words().iter().rev().filter(|word| rate(word) > 0 && !is_blocked(&word.word)).max_by_key(|word| rate(word))
    }
}
