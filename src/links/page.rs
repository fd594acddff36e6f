//! The site's pages. `scripts/finish-site` includes this file too, and writes a page for each.

use strum::{EnumString, IntoStaticStr, VariantArray};

/// A screen, less what its query says. Its name in lower case is its path, but Today is the site's folder itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Page {
    #[strum(serialize = "")]
    Today,
    Play,
    Modes,
    Archive,
    Stats,
    Leaderboard,
    Friend,
    Groups,
    Group,
    Walls,
    Join,
    Compare,
    Answer,
    Devices,
    Replay,
    How,
    Settings,
    Selftest,
    Owner,
}

impl Page {
    pub fn name(self) -> &'static str {
        self.into()
    }
}
