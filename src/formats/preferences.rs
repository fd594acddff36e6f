//! The small stored values.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::{GameId, Summary};
use crate::engine::{Mode, Record};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Theme {
    Zellige,
    Tenmoku,
    Majolica,
    Raku,
    /// Zellige or Tenmoku, as the device prefers. A theme that this release does not know reads as this.
    #[serde(other)]
    Device,
}

impl Theme {
    pub fn id(self) -> &'static str {
        self.into()
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Zellige => "Zellige",
            Self::Tenmoku => "Tenmoku",
            Self::Majolica => "Majolica",
            Self::Raku => "Raku",
            Self::Device => "Match device",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub theme: Theme,
    pub high_contrast: bool,
    pub sound: bool,
    pub vibration: bool,
    /// `None` follows the device.
    pub reduce_motion: Option<bool>,
    pub pad: bool,
    pub post: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            theme: Theme::Zellige,
            high_contrast: false,
            sound: false,
            vibration: true,
            reduce_motion: None,
            pad: true,
            post: true,
        }
    }
}

/// What the app remembers so as not to ask twice.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct UiState {
    pub last_mode: Option<Mode>,
    pub guide_offered: bool,
    pub name_offered: bool,
    pub samples_removed: bool,
    /// The first ranked game, whose end card explains posting.
    pub first_ranked: Option<GameId>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Player {
    /// 64 hex digits. Whoever holds it is the player.
    pub key: String,
    pub name: String,
    /// The public id, known from the first post on.
    pub id: Option<String>,
    /// The server has not heard the name yet.
    pub renamed: bool,
}

impl Player {
    pub fn has_valid_key(&self) -> bool {
        self.key.len() == 64 && self.key.bytes().all(|byte| byte.is_ascii_hexdigit())
    }
}

/// A player whose link was opened here. The name is the last that a board showed, if any has.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Friend {
    pub id: String,
    pub name: Option<String>,
}

/// A finished game that waits in the outbox.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Post {
    pub record: Record,
    pub duration_ms: u64,
    pub failures: u32,
    /// Unix milliseconds.
    pub due: u64,
}

/// What the server said of a mode's latest post.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Receipt {
    pub game: GameId,
    pub rank: Option<u32>,
    pub refusal: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Samples {
    pub version: u32,
    pub rows: Vec<Summary>,
    pub records: Vec<Record>,
}
