//! What an owner can set: flags of `wordkiln serve`, and `WORDKILN_*` variables on every back end.

use std::fmt;
use std::num::NonZeroU32;

use serde::{Deserialize, Serialize};
use serde_json::Value;
use sha2::{Digest, Sha256};
use subtle::ConstantTimeEq;

use super::wire::action_limit;
use crate::engine::Kind;

pub const MIN_KEEP_DAYS: u32 = 7;
const MIN_OWNER_KEY_LENGTH: usize = 16;

/// Only its hash is held, so that it cannot reach a log.
#[derive(Clone)]
pub struct OwnerKey([u8; 32]);

impl OwnerKey {
    /// It has no flag, since any user of a machine can read a command line.
    pub const VARIABLE: &str = "WORDKILN_OWNER_KEY";

    /// `None` for a variable that is unset or empty.
    pub fn parse(text: Option<String>) -> Result<Option<Self>, String> {
        let Some(key) = text.as_deref().map(str::trim).filter(|key| !key.is_empty()) else { return Ok(None) };
        if key.len() < MIN_OWNER_KEY_LENGTH || !key.bytes().all(|byte| byte == b' ' || byte.is_ascii_graphic()) {
            return Err(format!("{} must be at least {MIN_OWNER_KEY_LENGTH} characters of ASCII", Self::VARIABLE));
        }
        Ok(Some(Self(Sha256::digest(key).into())))
    }

    /// The time taken says nothing about the key.
    pub(crate) fn is(&self, offered: &str) -> bool {
        Sha256::digest(offered)[..].ct_eq(&self.0).into()
    }
}

impl fmt::Debug for OwnerKey {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("OwnerKey")
    }
}

const fn count(value: usize) -> NonZeroU32 {
    NonZeroU32::new(value as u32).expect("a default is positive")
}

/// Declares each number once, for clap and for the edge function.
macro_rules! settings {
    ($($(#[doc = $doc:literal])+ $name:ident, $variable:literal = $default:expr;)+) => {
        #[derive(Clone, Debug, Serialize, Deserialize)]
        #[cfg_attr(feature = "server", derive(clap::Args), command(next_help_heading = "API"))]
        pub struct Settings {
            /// Origins of other sites that may call the API, separated by commas, or `*`
            #[cfg_attr(feature = "server", arg(long, env = "WORDKILN_CORS_ORIGINS", value_name = "ORIGINS"))]
            pub cors_origins: Option<String>,
            /// Trust this header for the caller's address; its last entry counts [default: X-Forwarded-For, and only
            /// from a proxy on this machine]
            #[cfg_attr(feature = "server", arg(long, env = "WORDKILN_TRUSTED_ADDRESS_HEADER", value_name = "NAME"))]
            pub trusted_address_header: Option<String>,
            /// Delete results that are older than this, but for bests and past winners [default: keep all]
            #[cfg_attr(
                feature = "server",
                arg(long, env = "WORDKILN_KEEP_DAYS", value_name = "N"),
                arg(value_parser = clap::value_parser!(u32).range(i64::from(MIN_KEEP_DAYS)..))
            )]
            pub keep_days: Option<u32>,
            #[serde(skip)]
            #[cfg_attr(feature = "server", arg(skip))]
            pub owner_key: Option<OwnerKey>,
            $(
                $(#[doc = $doc])+
                #[cfg_attr(
                    feature = "server",
                    arg(long, env = $variable, value_name = "N", default_value_t = count($default))
                )]
                pub $name: NonZeroU32,
            )+
        }

        impl Default for Settings {
            fn default() -> Self {
                Self {
                    cors_origins: None,
                    trusted_address_header: None,
                    keep_days: None,
                    owner_key: None,
                    $($name: count($default),)+
                }
            }
        }
    };
}

settings! {
    /// The largest request body, in bytes
    max_body_bytes, "WORDKILN_MAX_BODY_BYTES" = 512 * 1024;
    /// The most actions in a ranked game of Word
    max_word_actions, "WORDKILN_MAX_WORD_ACTIONS" = action_limit(Kind::Word);
    /// The most actions in a ranked game of Merge
    max_merge_actions, "WORDKILN_MAX_MERGE_ACTIONS" = action_limit(Kind::Merge);
    /// The most actions in a ranked game of Stack
    max_stack_actions, "WORDKILN_MAX_STACK_ACTIONS" = action_limit(Kind::Stack);
    /// Posts that a player may make at once
    player_burst, "WORDKILN_PLAYER_BURST" = 10;
    /// Milliseconds in which a player earns another post
    player_interval_ms, "WORDKILN_PLAYER_INTERVAL_MS" = 5_000;
    /// Writes that an address may make at once
    address_burst, "WORDKILN_ADDRESS_BURST" = 2_000;
    /// Milliseconds in which an address earns another write
    address_interval_ms, "WORDKILN_ADDRESS_INTERVAL_MS" = 250;
    /// Reads that an address may make at once
    read_burst, "WORDKILN_READ_BURST" = 6_000;
    /// Milliseconds in which an address earns another read
    read_interval_ms, "WORDKILN_READ_INTERVAL_MS" = 20;
    /// New players from one address in a UTC day
    address_daily_players, "WORDKILN_ADDRESS_DAILY_PLAYERS" = 2_000;
    /// Bytes that one address may store in a UTC day
    address_daily_bytes, "WORDKILN_ADDRESS_DAILY_BYTES" = 8_000_000;
}

impl Settings {
    /// The defaults, overridden by whichever of their variables `lookup` finds. An empty one counts as unset.
    pub fn from_variables(lookup: impl Fn(&str) -> Option<String>) -> Result<Self, String> {
        let mut fields = serde_json::to_value(Self::default()).map_err(|error| error.to_string())?;
        for (field, value) in fields.as_object_mut().into_iter().flatten() {
            let variable = format!("WORDKILN_{}", field.to_ascii_uppercase());
            let Some(text) = lookup(&variable).filter(|text| !text.trim().is_empty()) else { continue };
            let least = if field == "keep_days" { Some(MIN_KEEP_DAYS) } else { value.is_number().then_some(1) };
            *value = match (least, text.trim().parse::<u32>()) {
                (None, _) => Value::from(text),
                (Some(least), Ok(number)) if number >= least => Value::from(number),
                (Some(least), _) => {
                    return Err(format!("{variable} must be a whole number from {least} to {}", u32::MAX));
                }
            };
        }
        let owner_key = OwnerKey::parse(lookup(OwnerKey::VARIABLE))?;
        Ok(Self { owner_key, ..serde_json::from_value(fields).map_err(|error| error.to_string())? })
    }

    pub fn body_limit(&self) -> usize {
        self.max_body_bytes.get() as usize
    }

    pub(crate) fn action_limit(&self, kind: Kind) -> usize {
        let limit = match kind {
            Kind::Word => self.max_word_actions,
            Kind::Merge => self.max_merge_actions,
            Kind::Stack => self.max_stack_actions,
        };
        limit.get() as usize
    }

    pub(crate) fn allows_origin(&self, origin: &str) -> bool {
        let mut allowed = self.cors_origins.iter().flat_map(|list| list.split(',')).map(str::trim);
        allowed.any(|allowed| allowed == "*" || allowed.trim_end_matches('/').eq_ignore_ascii_case(origin))
    }
}
