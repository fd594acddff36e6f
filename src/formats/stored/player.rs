//! The player, and their friends.

use serde::{Deserialize, Serialize};

use crate::engine::words::is_stray_mark;

/// With the player, this fills a board.
pub const MOST_FRIENDS: usize = 49;
/// In characters as a reader counts them. The longest emoji has ten code points.
pub const NAME_LIMIT: usize = 20;
const CODE_POINTS_A_CHARACTER: usize = 10;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Player {
    /// 64 hex digits. Whoever holds it is the player.
    pub key: String,
    pub name: String,
    /// The public id, known from the first post on.
    pub id: Option<String>,
    /// The server has not heard the name yet.
    pub renamed: bool,
    /// When the name was chosen, or heard from the server, in Unix milliseconds.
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

    /// Linked devices have keys of their own, and share the public id.
    pub fn is_same_as(&self, other: &Self) -> bool {
        self.key == other.key || (self.id.is_some() && self.id == other.id)
    }

    /// A name that is stored or imported may never have been checked by the server.
    pub fn with_printable_name(mut self) -> Self {
        self.name.retain(|character| !character.is_control() && !is_stray_mark(character));
        self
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

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum NameError {
    Control,
    Length,
}

/// The name less its stray marks and outer spaces, or why the server would refuse it. The server checks more, and has
/// the last word.
pub fn check_name(name: &str) -> Result<String, NameError> {
    let name = name.replace(is_stray_mark, "").trim().to_owned();
    let (length, ascii_length) = (name.chars().count(), name.bytes().filter(u8::is_ascii).count());
    if name.contains(char::is_control) {
        Err(NameError::Control)
    } else if length == 0 || length > NAME_LIMIT * CODE_POINTS_A_CHARACTER || ascii_length > NAME_LIMIT {
        Err(NameError::Length)
    } else {
        Ok(name)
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
