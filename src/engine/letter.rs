use std::fmt::{self, Write};

/// One of a to z or, on the tiles of some languages, a small letter of Latin-1 such as ñ.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Letter(u8);

/// Latin-1's letters from à on, without their accents.
const BARE: &[u8; 32] = b"aaaaaaaceeeeiiiidnooooo ouuuuyty";
const FIRST_ACCENTED: u8 = 0xe0;
/// In ASCII and in Latin-1 alike.
const CAPITAL_OFFSET: u8 = 0x20;

impl Letter {
    /// From a to z.
    pub const PLAIN_COUNT: u8 = 26;
    pub const COUNT: usize = Self::PLAIN_COUNT as usize + BARE.len();

    /// From a to z.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::PLAIN_COUNT).map(Self)
    }

    /// 0 is a, 25 is z, and 26 is a again.
    pub fn wrapping(index: u8) -> Self {
        Self(index % Self::PLAIN_COUNT)
    }

    pub fn at(index: usize) -> Option<Self> {
        (index < Self::COUNT).then_some(Self(index as u8))
    }

    /// One of a to z, in either case.
    pub fn from_char(character: char) -> Option<Self> {
        character.is_ascii_alphabetic().then(|| Self(character.to_ascii_lowercase() as u8 - b'a'))
    }

    /// The same, or one with an accent.
    pub fn from_latin(character: char) -> Option<Self> {
        match character {
            '×' | '÷' | 'ß' | 'ÿ' => None,
            'À'..='þ' => Some(Self(Self::PLAIN_COUNT + ((character as u8 | CAPITAL_OFFSET) - FIRST_ACCENTED))),
            _ => Self::from_char(character),
        }
    }

    pub fn without_accent(self) -> Self {
        self.0
            .checked_sub(Self::PLAIN_COUNT)
            .map_or(self, |place| Self::wrapping(BARE[usize::from(place)].wrapping_sub(b'a')))
    }

    /// 0 for a, 25 for z.
    pub fn index(self) -> usize {
        usize::from(self.0)
    }

    pub fn lower(self) -> char {
        char::from(self.0.checked_sub(Self::PLAIN_COUNT).map_or(b'a' + self.0, |place| FIRST_ACCENTED + place))
    }

    pub fn upper(self) -> char {
        char::from(self.lower() as u8 - CAPITAL_OFFSET)
    }

    /// The letters as a lower-case word.
    pub fn spell(letters: &[Self]) -> String {
        letters.iter().map(|letter| letter.lower()).collect()
    }

    pub fn capitals(word: &str) -> String {
        word.chars().map(|character| Self::from_latin(character).map_or(character, Self::upper)).collect()
    }
}

impl fmt::Display for Letter {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_char(self.lower())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_accented_letter_has_both_cases_and_a_bare_form() {
        let forms = |character| {
            Letter::from_latin(character).map(|one| [one.lower(), one.upper(), one.without_accent().lower()])
        };
        assert_eq!(['Ñ', 'ü', 'Z'].map(forms), [Some(['ñ', 'Ñ', 'n']), Some(['ü', 'Ü', 'u']), Some(['z', 'Z', 'z'])]);
        assert_eq!(['ß', '÷', 'œ', '1'].map(forms), [None; 4]);
    }
}
