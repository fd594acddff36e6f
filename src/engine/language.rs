//! The languages of the interface and of Word.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::words::fnv1a_of;

/// Each line gives a language's code, and what it calls itself. Its list is `assets/words/languages/CODE.txt`, and its
/// catalogue is `assets/locales/CODE.po`.
macro_rules! languages {
    ($($language:ident $code:literal $name:literal,)+) => {
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
        pub enum Language {
            /// Whatever names no language has this one.
            #[default]
            English,
            $($language,)+
        }

        impl Language {
            pub const ALL: &[Self] = &[Self::English, $(Self::$language),+];

            pub fn code(self) -> &'static str {
                ["en", $($code),+][self as usize]
            }

            pub fn own_name(self) -> &'static str {
                ["English", $($name),+][self as usize]
            }

            #[cfg(feature = "server")]
            pub fn po_file(self) -> Option<&'static str> {
                [None, $(Some(include_str!(concat!("../../assets/locales/", $code, ".po")))),+][self as usize]
            }

            /// The app fetches a list instead, so that a visitor pays for one at most. English has no such file.
            pub(super) fn bundled_list(self) -> Option<&'static str> {
                if cfg!(feature = "app") { None } else { [None, $(Some(list_file!($code))),+][self as usize] }
            }

            pub(super) fn list_checksum(self) -> u32 {
                const CHECKSUMS: &[u32] = &[0, $(fnv1a_of(list_file!($code).as_bytes())),+];
                CHECKSUMS[self as usize]
            }
        }
    };
}

macro_rules! list_file {
    ($code:literal) => {
        include_str!(concat!("../../assets/words/languages/", $code, ".txt"))
    };
}

languages! {
    Spanish "es" "Español",
    French "fr" "Français",
    German "de" "Deutsch",
    Portuguese "pt" "Português",
}

impl Language {
    pub fn is_english(&self) -> bool {
        *self == Self::English
    }

    /// `None` for English, which formats and addresses leave unsaid.
    pub fn unless_english(self) -> Option<Self> {
        (!self.is_english()).then_some(self)
    }

    /// What it adds to a stored name, after `mark`.
    pub fn suffix(self, mark: char) -> String {
        self.unless_english().map(|language| format!("{mark}{language}")).unwrap_or_default()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct UnknownLanguage;

impl fmt::Display for UnknownLanguage {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let codes: Vec<_> = Language::ALL.iter().map(|language| language.code()).collect();
        write!(formatter, "the language is unknown: it must be one of {}", codes.join(", "))
    }
}

impl std::error::Error for UnknownLanguage {}

/// In any case, and with any region, as in `pt-BR`.
impl FromStr for Language {
    type Err = UnknownLanguage;

    fn from_str(text: &str) -> Result<Self, UnknownLanguage> {
        let code = text.trim().split(['-', '_']).next().unwrap_or_default();
        Self::ALL.iter().copied().find(|language| language.code().eq_ignore_ascii_case(code)).ok_or(UnknownLanguage)
    }
}

impl fmt::Display for Language {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(self.code())
    }
}

impl Serialize for Language {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.code())
    }
}

impl<'de> Deserialize<'de> for Language {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(de::Error::custom)
    }
}
