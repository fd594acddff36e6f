use crate::engine::{Letter, Slides};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tile {
    pub letter: Letter,
    pub charged: bool,
}

impl Slides for Tile {
    fn merged(self, other: Self) -> Option<Self> {
        (self.letter == other.letter).then_some(Self { letter: self.letter, charged: true })
    }
}
