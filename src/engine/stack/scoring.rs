use crate::engine::Letter;
use crate::engine::words::Commonness;

pub const TOP_COMBO: u32 = 5;
pub const SHUFFLE_COST: u32 = 50;
/// For each tile.
pub const SWAP_COST: u32 = 25;
pub const CLEAR_BONUS: u32 = 500;

const VALUES: [u8; 26] = [1, 3, 3, 2, 1, 4, 2, 4, 1, 8, 5, 1, 3, 1, 1, 3, 10, 1, 1, 1, 1, 4, 4, 8, 4, 10];

pub fn letter_value(letter: Letter) -> u32 {
    u32::from(VALUES[letter.index()])
}

pub(super) fn value_of(letters: &[Letter]) -> u32 {
    letters.iter().map(|&letter| letter_value(letter)).sum()
}

/// What a word scores, and why.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Breakdown {
    /// The sum of the letters' values.
    pub letters: u32,
    pub length_bonus: u32,
    pub combo: u32,
}

impl Breakdown {
    pub fn of(word: &[Letter], combo: u32) -> Self {
        let length_bonus = match word.len() as u32 {
            ..=3 => 0,
            4 => 5,
            5 => 15,
            6 => 30,
            7 => 50,
            length => 80 + 40 * (length - 8),
        };
        Self { letters: value_of(word), length_bonus, combo }
    }

    pub fn rarity(self) -> u32 {
        self.letters + self.length_bonus
    }

    pub fn score(self) -> u32 {
        self.rarity() * self.combo
    }
}

/// A name for how unusual a word is. It changes no score, so it is no part of the rules version.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Tier {
    Common,
    Uncommon,
    Rare,
    Epic,
    Legendary,
}

impl Tier {
    pub const ALL: [Self; 5] = [Self::Common, Self::Uncommon, Self::Rare, Self::Epic, Self::Legendary];

    /// Only a word outside everyday use is rare, and then its rarity score says how rare.
    pub fn of(commonness: Commonness, rarity: u32) -> Self {
        match (commonness, rarity) {
            (Commonness::Common, _) => Self::Common,
            (Commonness::Everyday, _) => Self::Uncommon,
            (Commonness::Obscure, ..50) => Self::Rare,
            (Commonness::Obscure, 50..125) => Self::Epic,
            (Commonness::Obscure, 125..) => Self::Legendary,
        }
    }
}
