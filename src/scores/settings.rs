//! What an owner can set: flags of `wordkiln serve`, and `WORDKILN_*` variables on every back end.

use std::num::NonZeroU32;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::action_limit;
use crate::engine::Kind;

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
            /// Trust this header, such as X-Forwarded-For, for the caller's address; its last entry counts
            #[cfg_attr(feature = "server", arg(long, env = "WORDKILN_TRUSTED_ADDRESS_HEADER", value_name = "NAME"))]
            pub trusted_address_header: Option<String>,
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
                Self { cors_origins: None, trusted_address_header: None, $($name: count($default),)+ }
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
    address_burst, "WORDKILN_ADDRESS_BURST" = 120;
    /// Milliseconds in which an address earns another write
    address_interval_ms, "WORDKILN_ADDRESS_INTERVAL_MS" = 1_000;
    /// New players from one address in a UTC day
    address_daily_players, "WORDKILN_ADDRESS_DAILY_PLAYERS" = 500;
    /// Bytes that one address may store in a UTC day
    address_daily_bytes, "WORDKILN_ADDRESS_DAILY_BYTES" = 4_000_000;
}

impl Settings {
    /// The defaults, overridden by whichever of their variables `lookup` finds.
    pub fn from_variables(lookup: impl Fn(&str) -> Option<String>) -> Result<Self, String> {
        let mut fields = serde_json::to_value(Self::default()).map_err(|error| error.to_string())?;
        for (field, value) in fields.as_object_mut().into_iter().flatten() {
            let variable = format!("WORDKILN_{}", field.to_ascii_uppercase());
            let Some(text) = lookup(&variable) else { continue };
            *value = match (value.is_number(), text.trim().parse::<NonZeroU32>()) {
                (false, _) => Value::from(text),
                (true, Ok(number)) => Value::from(number.get()),
                (true, Err(_)) => return Err(format!("{variable} must be a whole number from 1 to {}", u32::MAX)),
            };
        }
        serde_json::from_value(fields).map_err(|error| error.to_string())
    }

    pub fn body_limit(&self) -> usize {
        self.max_body_bytes.get() as usize
    }

    pub(super) fn action_limit(&self, kind: Kind) -> usize {
        let limit = match kind {
            Kind::Word => self.max_word_actions,
            Kind::Merge => self.max_merge_actions,
            Kind::Stack => self.max_stack_actions,
        };
        limit.get() as usize
    }

    pub(super) fn allows_origin(&self, origin: &str) -> bool {
        let mut allowed = self.cors_origins.iter().flat_map(|list| list.split(',')).map(str::trim);
        allowed.any(|allowed| allowed == "*" || allowed.trim_end_matches('/').eq_ignore_ascii_case(origin))
    }
}
