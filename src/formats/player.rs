//! The player, and their friends.

use serde::{Deserialize, Serialize};

/// With the player, this fills a board.
pub const MOST_FRIENDS: usize = 49;
const NAME_LIMIT: usize = 20;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Player {
    /// 64 hex digits. Whoever holds it is the player.
    pub key: String,
    pub name: String,
    /// The public id, known from the first post on.
    pub id: Option<String>,
    /// The server has not heard the name yet.
    pub renamed: bool,
    /// When the name was chosen, in Unix milliseconds.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub named_at: Option<u64>,
    /// While `renamed`, the name to go back to if the server refuses.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub former_name: Option<String>,
}

impl Player {
    pub fn has_valid_key(&self) -> bool {
        is_hex(&self.key, 64)
    }

    /// Takes a name that the server has yet to hear.
    pub fn rename(&mut self, name: &str, named_at: Option<u64>) {
        let former = std::mem::replace(&mut self.name, name.to_owned());
        self.former_name.get_or_insert(former);
        (self.renamed, self.named_at) = (true, named_at);
    }

    /// The server has this name.
    pub fn settle_name(&mut self, name: String) {
        (self.name, self.renamed, self.former_name) = (name, false, None);
    }
}

/// The name, trimmed, or why it is hopeless. The server counts characters as people see them, and has the last word.
pub fn check_name(name: &str) -> Result<&str, String> {
    let name = name.trim();
    let limit = if name.is_ascii() { NAME_LIMIT } else { NAME_LIMIT * 4 };
    match name.chars().count() {
        length if (1..=limit).contains(&length) => Ok(name),
        _ => Err(format!("A name has 1 to {NAME_LIMIT} characters.")),
    }
}

/// A player whose link was opened here. The name is the last that the server gave, if it has.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Friend {
    pub id: String,
    pub name: Option<String>,
}

impl Friend {
    pub fn is_id(text: &str) -> bool {
        is_hex(text, 16)
    }
}

fn is_hex(text: &str, length: usize) -> bool {
    text.len() == length && text.bytes().all(|byte| byte.is_ascii_hexdigit())
}
