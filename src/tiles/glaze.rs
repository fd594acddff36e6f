use crate::engine::{Event, Number};

/// From 2 up. tokens.css has their colours.
const NAMES: [&str; 20] = [
    "Bisque",
    "Shino",
    "Celadon",
    "Jun blue",
    "Turquoise",
    "Cobalt",
    "Amber",
    "Persimmon",
    "Oxblood",
    "Aubergine",
    "Gold lustre",
    "Oribe",
    "Oil spot",
    "Peach bloom",
    "Tea dust",
    "Hare’s fur",
    "Moon white",
    "Wood ash",
    "Lapis",
    "Kiln star",
];

/// The finish of a Merge tile. Numbers past the last glaze share it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Glaze(u8);

impl Glaze {
    pub const COUNT: u64 = NAMES.len() as u64;

    pub fn of(number: Number) -> Self {
        Self(number.power().min(NAMES.len() as u8))
    }

    /// Counts round the glazes, so that any number has one.
    pub fn nth(number: u64) -> Self {
        Self((number % Self::COUNT) as u8 + 1)
    }

    /// The glaze that an action fired for the first time, if it is one to celebrate.
    pub fn fired_by(events: &[Event]) -> Option<Self> {
        events.iter().find_map(Event::fired).map(Self::of).filter(|glaze| glaze.is_celebrated())
    }

    pub fn name(self) -> &'static str {
        NAMES[usize::from(self.0) - 1]
    }

    pub fn class(self) -> String {
        format!("glaze glaze-{}", self.0)
    }

    /// From 0 for Bisque to 10 for Gold lustre and beyond. A heavier tile squashes less, and ripples wider.
    pub fn weight(self) -> u8 {
        (self.0 - 1).min(10)
    }

    /// From 64, a game's first tile of a glaze is announced by name.
    pub fn is_celebrated(self) -> bool {
        self.0 >= 6
    }

    /// From 128, a merge ripples in honey.
    pub fn is_hot(self) -> bool {
        self.0 >= 7
    }

    /// From 256, a tile has a sheen.
    pub fn is_glossy(self) -> bool {
        self.0 >= 8
    }
}
