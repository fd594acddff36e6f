//! The export file.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::envelope::to_json;
use super::{Friend, GameId, Player, Post, SavedGame, Settings, Summary, text};
use crate::engine::Record;

pub const BACKUP_LIMIT: usize = 10 * 1024 * 1024;
const FORMAT: &str = "wordkiln-export";
const VERSION: u32 = 1;
const WARNING: &str = "This file holds your player key. Whoever has it can post, rename and erase as you.";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Backup {
    pub player: Option<Player>,
    pub settings: Option<Settings>,
    pub friends: Vec<Friend>,
    /// Games in progress and every Daily attempt, each with its whole log.
    pub games: Vec<SavedGame>,
    pub history: Vec<Summary>,
    pub records: Vec<(GameId, Record)>,
    pub outbox: Vec<(GameId, Post)>,
}

#[derive(Deserialize)]
struct Header {
    format: String,
    version: u32,
}

#[derive(Clone, Debug, PartialEq)]
pub enum BackupError {
    TooLarge,
    Empty,
    Foreign,
    Cut,
    Newer(u32),
    Damaged { line: usize, column: usize },
    BadKey,
}

impl Backup {
    pub fn to_text(&self) -> String {
        // The header goes first, so that even a cut file says what it is.
        format!("{{\"format\":\"{FORMAT}\",\"version\":{VERSION},\"warning\":\"{WARNING}\",\n{}\n", &to_json(self)[1..])
    }

    pub fn parse(bytes: &[u8]) -> Result<Self, BackupError> {
        if bytes.len() > BACKUP_LIMIT {
            return Err(BackupError::TooLarge);
        }
        // A cut can fall inside a character.
        let text = (0..4).find_map(|cut| text::decode(bytes.get(..bytes.len().checked_sub(cut)?)?));
        let text = tidied(&text.ok_or(BackupError::Foreign)?);
        if text.is_empty() {
            return Err(BackupError::Empty);
        }
        if !text.contains(FORMAT) {
            return Err(if text.contains("\"outbox\"") { BackupError::Cut } else { BackupError::Foreign });
        }
        let fault = |error: serde_json::Error| match error.is_eof() {
            true => BackupError::Cut,
            false => BackupError::Damaged { line: error.line(), column: error.column() },
        };
        let header: Header = serde_json::from_str(&text).map_err(fault)?;
        if header.format != FORMAT {
            return Err(BackupError::Foreign);
        }
        if header.version > VERSION {
            return Err(BackupError::Newer(header.version));
        }
        let backup: Self = serde_json::from_str(&text).map_err(fault)?;
        if backup.player.as_ref().is_some_and(|player| !player.has_valid_key()) {
            return Err(BackupError::BadKey);
        }
        Ok(backup)
    }
}

/// Undoes what mail, chat and note apps do to text outside its strings: odd spaces, and a code fence around it.
fn tidied(text: &str) -> String {
    let is_odd_space = |character| matches!(character, '\u{a0}' | '\u{200b}' | '\u{feff}' | '\u{1a}' | '\0');
    let (mut in_string, mut escaped) = (false, false);
    let mut tidy = String::with_capacity(text.len());
    for character in text.chars() {
        tidy.push(if !in_string && is_odd_space(character) { ' ' } else { character });
        in_string ^= character == '"' && !escaped;
        escaped = in_string && character == '\\' && !escaped;
    }
    tidy.trim_ascii().trim_start_matches("```json").trim_matches('`').to_owned()
}

impl fmt::Display for BackupError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::TooLarge => formatter.write_str("It is larger than 10 MB, which no Wordkiln export is."),
            Self::Empty => formatter.write_str("It is empty."),
            Self::Foreign => formatter.write_str("It is not a Wordkiln export."),
            Self::Cut => formatter.write_str("It is cut short. Copy or send the whole export again."),
            Self::Newer(version) => {
                write!(formatter, "It comes from a newer Wordkiln (format {version}). Update this one, then try again.")
            }
            Self::Damaged { line, column } => write!(formatter, "It is damaged at line {line}, column {column}."),
            Self::BadKey => formatter.write_str("Its player key is damaged."),
        }
    }
}
