//! A player's key, and what is derived from it.

use sha2::{Digest, Sha256};

use crate::api::error::ApiError;
use crate::api::wire::Code;

const PLAYER_ID_BYTES: usize = 8;

/// It has no `Debug` or `Display`, so that it cannot reach a log.
pub struct Key {
    secret: [u8; 32],
    linked_to: Option<String>,
}

impl Key {
    pub fn parse(digits: &str) -> Result<Self, ApiError> {
        let mut secret = [0; 32];
        hex::decode_to_slice(digits, &mut secret).map_err(|_| {
            Code::BadKey
                .because("Send the player's key as `Authorization: Bearer` and 64 hex digits.")
                .with_header("www-authenticate", "Bearer")
        })?;
        Ok(Self { secret, linked_to: None })
    }

    /// All that the database learns of the key. A key is random, so it needs no salt and no slow hash.
    pub fn hash(&self) -> String {
        hex::encode(self.derive("key"))
    }

    /// A player has the id of their first device, and only the database knows of any other.
    pub fn player_id(&self) -> String {
        self.linked_to.clone().unwrap_or_else(|| self.device_id())
    }

    pub fn act_as(&mut self, player: &str) {
        self.linked_to = Some(player.to_owned());
    }

    pub fn device_id(&self) -> String {
        hex::encode(&self.derive("player")[..PLAYER_ID_BYTES])
    }

    /// The public id of what this key makes by a call with that token.
    pub fn id_for(&self, token: &str) -> String {
        hex::encode(&self.derive(&format!("token {token}"))[..PLAYER_ID_BYTES])
    }

    pub fn guest_name(&self) -> String {
        let [a, b, c, d, ..] = self.derive("guest");
        guest_name(u32::from_be_bytes([a, b, c, d]).into())
    }

    /// Each purpose has a hash of its own, so that a public value says nothing about a private one.
    fn derive(&self, purpose: &str) -> [u8; 32] {
        Sha256::new().chain_update(purpose).chain_update(self.secret).finalize().into()
    }
}

fn guest_name(number: u64) -> String {
    format!("Guest{:04}", number % 10_000)
}

/// A guest's name for a player whose key is not at hand.
pub fn guest_name_of(player: &str) -> String {
    guest_name(u64::from_str_radix(player, 16).unwrap_or(0))
}

pub fn parse_player_id(text: &str) -> Result<String, ApiError> {
    let mut bytes = [0; PLAYER_ID_BYTES];
    hex::decode_to_slice(text.trim(), &mut bytes)
        .map_err(|_| Code::BadRequest.because("A public id is 16 hex digits."))?;
    Ok(hex::encode(bytes))
}
