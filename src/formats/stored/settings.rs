//! What the player has chosen, and what the app remembers for them.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use crate::engine::{Day, Language, Mode};
use crate::formats::GameId;
use crate::locale::t;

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
            Self::Majolica => t!("Majolica"),
            Self::Raku => "Raku",
            Self::Device => t!("Match device"),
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
    /// Of the interface. `None` follows the browser.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub language: Option<Language>,
    /// Of Word's games. `None` is `UiState::first_words`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub words: Option<Language>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            theme: Theme::Device,
            high_contrast: false,
            sound: false,
            vibration: true,
            reduce_motion: None,
            pad: true,
            post: true,
            language: None,
            words: None,
        }
    }
}

/// What the app remembers so as not to ask twice.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct UiState {
    pub last_mode: Option<Mode>,
    /// The address of the challenge or archive game that was opened after that mode.
    pub last_link: Option<String>,
    /// When either was opened.
    pub last_day: Option<Day>,
    /// The interface's language when the player last had no result.
    #[serde(skip_serializing_if = "Language::is_english")]
    pub first_words: Language,
    pub storage_offered: bool,
    /// The player has heard that this browser may wipe the site.
    pub wipe_warned: bool,
    /// The player has heard that another app's browser keeps their streak to itself.
    pub in_app_warned: bool,
    pub guide_offered: bool,
    pub name_offered: bool,
    pub samples_removed: bool,
    /// The first ranked game, whose end card explains posting.
    pub first_ranked: Option<GameId>,
}
