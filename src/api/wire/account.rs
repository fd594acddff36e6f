//! A player's devices and codes.

use serde::{Deserialize, Serialize};

use super::group::Membership;

/// It takes the key in place of `Authorization`, which a proxy with a password needs for itself.
pub const KEY_HEADER: &str = "wordkiln-key";
pub const MAX_LEDGER_BYTES: usize = 256 * 1024;
pub const LINK_CODE_MINUTES: u32 = 10;
/// What Caddy and Apache add to the tag of an answer that they compress.
const CODING_SUFFIXES: [&str; 4] = ["-gzip", "-zstd", "-br", "-deflate"];

/// A ledger's tag as the server issued it, with its quotes, from an `ETag` or `If-Match`. A proxy that compresses an
/// answer marks its tag as weak, or adds the coding's name.
pub fn issued_tag(header: &str) -> String {
    let mut tag = header.trim().trim_start_matches("W/").trim_matches('"');
    while let Some(shorter) = CODING_SUFFIXES.iter().find_map(|suffix| tag.strip_suffix(suffix)) {
        tag = shorter;
    }
    format!("\"{tag}\"")
}

/// The answer to `GET /api/me`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Me {
    pub player: String,
    pub name: String,
    pub devices: Vec<Device>,
    pub groups: Vec<Membership>,
    pub has_recovery_code: bool,
    /// The ledger's `ETag`, so that one which has not changed need not be fetched.
    pub ledger: String,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub owner_acts: Vec<OwnerAct>,
}

/// Something that the site's owner has lately done to the caller.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct OwnerAct {
    /// Unix milliseconds. It rises from each of a player's to the next.
    pub time_ms: i64,
    pub act: Act,
    /// Of a game that was removed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub mode: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seed: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Act {
    NameReset,
    Hidden,
    Restored,
    Removed,
    /// One that the caller hosts.
    GroupRenamed,
    /// A later release's.
    #[serde(other)]
    Other,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Device {
    pub id: String,
    /// The day in UTC on which it first made or used a code.
    pub date: Option<String>,
    /// Such as "Safari on iPhone".
    #[serde(default)]
    pub name: Option<String>,
    /// The last day in UTC on which it synced, or made or used a code.
    #[serde(default)]
    pub last_seen: Option<String>,
    /// Whether it is the caller.
    #[serde(default)]
    pub current: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum CodeKind {
    Link,
    Recovery,
}

/// The body of `POST /api/me/codes`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct NewCode {
    pub kind: CodeKind,
    pub player_name: Option<String>,
}

/// Its answer, and the body of `POST /api/me/devices`.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DeviceCode {
    pub code: String,
}
