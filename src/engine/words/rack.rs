use crate::engine::Letter;

/// Letters to spell with: how many there are of each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rack(pub(super) [u8; Letter::COUNT]);

impl Default for Rack {
    fn default() -> Self {
        Self([0; Letter::COUNT])
    }
}

impl Rack {
    pub fn of(letters: &[Letter]) -> Self {
        let mut rack = Self::default();
        for letter in letters {
            rack.0[letter.index()] = rack.0[letter.index()].saturating_add(1);
        }
        rack
    }

    pub fn count(&self, letter: Letter) -> u8 {
        self.0[letter.index()]
    }

    /// The letters that it holds, each once, in their order.
    pub fn distinct(&self) -> impl Iterator<Item = Letter> {
        (0..Letter::COUNT).filter_map(Letter::at).filter(|&letter| self.count(letter) > 0)
    }

    /// What is left once the word is spelled, if it can be.
    pub fn without(mut self, word: &[Letter]) -> Option<Self> {
        for letter in word {
            self.0[letter.index()] = self.0[letter.index()].checked_sub(1)?;
        }
        Some(self)
    }
}
