//! One tile in the page. It is set by hand, since a keyed `<For>` cancels animations when it re-inserts a node, and
//! keeps some memory for every child that it ever had.

use leptos::prelude::*;
use web_sys::Element;

use crate::engine::{Cell, Direction};
use crate::platform::{elements, page, random};
use crate::ui::widgets::tiles::{self, glaze_class};

/// From 128 a merge ripples in honey, and from 256 a tile has a sheen.
const HOT: u32 = 7;
const GLOSSY: u32 = 8;
const SHEEN_SECONDS: u64 = 9;

/// What a tile is doing. motion.css has an animation for each.
#[derive(Clone, Copy, PartialEq)]
pub enum Motion {
    Still,
    Dropped,
    Spawned,
    Slid,
    /// An animation starts again only under another name.
    SlidAgain,
    Merged(Direction),
    Reshuffled,
    ReshuffledAgain,
    Restored,
    Absorbed,
    Flown,
    Crumbled,
    Faded,
}

impl Motion {
    fn name(self) -> &'static str {
        match self {
            Self::Still => "still",
            Self::Dropped => "dropped",
            Self::Spawned => "spawned",
            Self::Slid => "slid",
            Self::SlidAgain => "slid-again",
            Self::Merged(direction) => ["merged-left", "merged-up", "merged-right", "merged-down"][direction as usize],
            Self::Reshuffled => "reshuffled",
            Self::ReshuffledAgain => "reshuffled-again",
            Self::Restored => "restored",
            Self::Absorbed => "absorbed",
            Self::Flown => "flown",
            Self::Crumbled => "crumbled",
            Self::Faded => "faded",
        }
    }
}

/// It leaves the page when it is dropped.
pub struct Sprite {
    pub face: String,
    pub motion: Motion,
    element: Element,
    /// Column and row.
    place: [i32; 2],
    side: u8,
}

impl Sprite {
    pub fn new(layer: &Element, side: u8, face: String, cell: Cell, entrance: Motion) -> Option<Self> {
        let power = face.parse::<u32>().map_or(0, u32::trailing_zeros);
        let class = match power {
            0 => "tile".to_owned(),
            1..HOT => format!("tile {}", glaze_class(power)),
            HOT..GLOSSY => format!("tile is-hot {}", glaze_class(power)),
            GLOSSY.. => format!("tile is-hot is-glossy {}", glaze_class(power)),
        };
        let element = elements::append(layer, &class)?;
        tiles::face(&face).build().mount(&element, None);
        elements::set(&element, "data-tile", "");
        elements::set(&element, "data-face", &face);
        if power >= GLOSSY {
            elements::set_style(&element, "--phase", &(random::word() % SHEEN_SECONDS).to_string());
        }
        let mut sprite = Self { face, motion: Motion::Still, element, place: [0; 2], side };
        sprite.stand_on(cell);
        sprite.begin(entrance);
        Some(sprite)
    }

    fn place_of(&self, cell: Cell) -> [i32; 2] {
        [cell.0 % self.side, cell.0 / self.side].map(i32::from)
    }

    fn stand_on(&mut self, cell: Cell) {
        self.place = self.place_of(cell);
        elements::set(&self.element, "data-cell", &cell.0.to_string());
        elements::set_style(&self.element, "--column", &self.place[0].to_string());
        elements::set_style(&self.element, "--row", &self.place[1].to_string());
    }

    pub fn begin(&mut self, motion: Motion) {
        let motion = match (self.motion, motion) {
            (Motion::Slid, Motion::Slid) => Motion::SlidAgain,
            (Motion::Reshuffled, Motion::Reshuffled) => Motion::ReshuffledAgain,
            _ => motion,
        };
        if std::mem::replace(&mut self.motion, motion) != motion {
            elements::set(&self.element, "data-motion", motion.name());
        }
    }

    /// The tile stands on its new cell at once, and its motion starts from the old one.
    pub fn go(&mut self, cell: Cell, motion: Motion) {
        let ([from_column, from_row], [column, row]) = (self.place, self.place_of(cell));
        if matches!(motion, Motion::Slid | Motion::Reshuffled | Motion::Absorbed) {
            let offset = format!("{}%, {}%", (from_column - column) * 100, (from_row - row) * 100);
            elements::set_style(&self.element, "--offset", &offset);
        }
        if self.place != [column, row] {
            self.stand_on(cell);
        }
        self.begin(motion);
    }

    pub fn leave(&mut self, cell: Cell, exit: Motion) {
        self.go(cell, exit);
        elements::set(&self.element, "data-leaving", "");
    }

    /// Tells a committed tile how far away its slot in the guess bar is.
    pub fn aim(&self, cell: Cell, slot: u8) -> Option<()> {
        let (from_x, from_y) = elements::centre(&page::find(&format!("[data-spot='{}']", cell.0))?);
        let (to_x, to_y) = elements::centre(&page::find(&format!(".guess-bar .slot:nth-child({})", slot + 1))?);
        let offset = format!("{}px, {}px", (to_x - from_x) as i32, (to_y - from_y) as i32);
        elements::set_style(&self.element, "--offset", &offset);
        Some(())
    }
}

impl Drop for Sprite {
    fn drop(&mut self) {
        self.element.remove();
    }
}
