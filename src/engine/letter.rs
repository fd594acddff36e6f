use std::fmt::{self, Write};

/// One of a to z.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Letter(u8);

impl Letter {
    pub const COUNT: usize = 26;

    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT as u8).map(Self)
    }

    /// 0 is a, 25 is z, and 26 is a again.
    pub fn wrapping(index: u8) -> Self {
        Self(index % Self::COUNT as u8)
    }

    /// Takes either case.
    pub fn from_char(character: char) -> Option<Self> {
        character.is_ascii_alphabetic().then(|| Self(character.to_ascii_lowercase() as u8 - b'a'))
    }

    /// 0 for a, 25 for z.
    pub fn index(self) -> usize {
        usize::from(self.0)
    }

    pub fn lower(self) -> char {
        char::from(b'a' + self.0)
    }

    pub fn upper(self) -> char {
        char::from(b'A' + self.0)
    }

    /// The letters as a lower-case word.
    pub fn spell(letters: &[Self]) -> String {
        letters.iter().map(|letter| letter.lower()).collect()
    }
}

impl fmt::Display for Letter {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_char(self.lower())
    }
}
