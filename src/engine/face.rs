use std::fmt::{self, Write};
use std::str::FromStr;

use super::{Letter, Number};

/// What a tile shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Face {
    Number(Number),
    Letter(Letter),
    /// A Word tile that a merge made, which can be committed.
    Charged(Letter),
    /// It never moves, and tiles stop against it.
    Post,
}

impl Face {
    pub fn number(self) -> Option<Number> {
        if let Self::Number(number) = self { Some(number) } else { None }
    }

    pub fn is_charged(self) -> bool {
        matches!(self, Self::Charged(_))
    }
}

/// As in a state line: a number, a letter that is upper case if charged, or `#` for a post.
impl fmt::Display for Face {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Number(number) => number.value().fmt(formatter),
            Self::Letter(letter) => formatter.write_char(letter.lower()),
            Self::Charged(letter) => formatter.write_char(letter.upper()),
            Self::Post => formatter.write_char('#'),
        }
    }
}

#[derive(Debug, PartialEq, Eq)]
pub struct NotAFace;

impl FromStr for Face {
    type Err = NotAFace;

    fn from_str(text: &str) -> Result<Self, NotAFace> {
        if let Ok(value) = text.parse() {
            return Number::from_value(value).map(Self::Number).ok_or(NotAFace);
        }
        if text == "#" {
            return Ok(Self::Post);
        }
        let character: char = text.parse().map_err(|_| NotAFace)?;
        let letter = Letter::from_latin(character).ok_or(NotAFace)?;
        Ok(if character == letter.upper() { Self::Charged(letter) } else { Self::Letter(letter) })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_face_prints_as_it_is_read() {
        for text in ["2", "131072", "e", "E", "ñ", "Ä", "#"] {
            assert_eq!(text.parse::<Face>().unwrap().to_string(), text);
        }
        for text in ["", ".", "1", "6", "ee"] {
            assert_eq!(text.parse::<Face>(), Err(NotAFace), "{text}");
        }
    }
}
