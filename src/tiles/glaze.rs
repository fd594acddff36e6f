use crate::engine::{Event, Number};
use crate::locale::t;

/// The finish of a Merge tile. Numbers past the last glaze share it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Glaze(u8);

impl Glaze {
    /// tokens.css has their colours.
    pub const COUNT: u64 = 20;

    pub fn of(number: Number) -> Self {
        Self(number.power().min(Self::COUNT as u8))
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
        let names: [_; Self::COUNT as usize] = [
            t!("glaze" => "Bisque"),
            t!("glaze" => "Shino"),
            t!("glaze" => "Celadon"),
            t!("glaze" => "Jun blue"),
            t!("glaze" => "Turquoise"),
            t!("glaze" => "Cobalt"),
            t!("glaze" => "Amber"),
            t!("glaze" => "Persimmon"),
            t!("glaze" => "Oxblood"),
            t!("glaze" => "Aubergine"),
            t!("glaze" => "Gold lustre"),
            t!("glaze" => "Oribe"),
            t!("glaze" => "Oil spot"),
            t!("glaze" => "Peach bloom"),
            t!("glaze" => "Tea dust"),
            t!("glaze" => "Hare’s fur"),
            t!("glaze" => "Moon white"),
            t!("glaze" => "Wood ash"),
            t!("glaze" => "Lapis"),
            t!("glaze" => "Kiln star"),
        ];
        names[usize::from(self.0) - 1]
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
