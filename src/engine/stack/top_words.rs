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

    /// The word that a player would call the rarest: by tier, and only then by rarity, which is a score.
    pub fn most_unusual_word(&self) -> Option<&Accepted> {
        self.latest_first().max_by_key(|word| (word.tier(self.dictionary()), word.breakdown.rarity()))
    }

    /// The word that the game enters on the board of rarest words.
    pub fn rarest_word_as_dealt(&self) -> Option<&Accepted> {
        self.top_word(|word| word.breakdown.rarity() * u32::from(word.as_dealt))
    }

    /// The earliest of the words rated highest, leaving out those rated 0.
    fn top_word(&self, rate: fn(&Accepted) -> u32) -> Option<&Accepted> {
        self.latest_first().filter(|word| rate(word) > 0).max_by_key(|word| rate(word))
    }

    /// Without any word that has been blocked since it was played.
    fn latest_first(&self) -> impl Iterator<Item = &Accepted> {
        self.words().iter().rev().filter(|word| !is_blocked(&word.word))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::stack::{MOST_TILES, PYRAMID};
    use crate::engine::words::Dictionary;
    use crate::engine::{Action, Events, Game, Letter, Mode, StackSetup, Start};

    /// A pile of just these words' tiles, which is so small that all are free.
    fn after_spelling(words: &[&str]) -> Stack {
        let spelled = |word: &str| word.chars().filter_map(Letter::from_char).collect::<Vec<_>>();
        let mut tiles = [None; MOST_TILES];
        tiles.iter_mut().zip(spelled(&words.concat())).for_each(|(tile, letter)| *tile = Some(letter));
        let start = Start::new(Mode::StackNormal, 1);
        let mut stack = Stack::from_position(StackSetup::STANDARD, start, PYRAMID, tiles, &Dictionary::bundled());
        for word in words {
            let cells = stack.tiles_for(&spelled(word)).unwrap();
            stack.apply(&Action::Submit(cells), &mut Events::discarded()).unwrap();
        }
        stack
    }

    #[test]
    fn the_most_unusual_word_goes_by_tier_and_then_by_rarity() {
        let stack = after_spelling(&["corm", "realize"]);
        assert_eq!(stack.most_unusual_word().unwrap().word, "corm");
        assert_eq!(stack.rarest_word().unwrap().word, "realize");
        assert_eq!(after_spelling(&["cat", "realize", "dog"]).most_unusual_word().unwrap().word, "realize");
    }
}
