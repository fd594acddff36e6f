//! The export file.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::envelope::to_json;
use super::pack::{MOST_LOOSE_ROWS, Pack};
use super::{Friend, GameId, GameResult, Player, Post, SavedGame, Settings, text};
use crate::engine::Record;

pub const BACKUP_LIMIT: usize = 10 * 1024 * 1024;
const FORMAT: &str = "wordkiln-export";
const QUOTED_FORMAT: &str = "\"wordkiln-export\"";
const OPENING: &str = "{\"format\":\"wordkiln-export\"";
/// Version 2 only adds to version 1: modes, and rows under later rules.
const VERSION: u32 = 2;
const WARNING: &str = "This file holds your player key. Whoever has it can post, rename and erase as you.";
/// The store keeps under 300 of these in all. Merging them takes time by the square of their number.
const MOST_CAPPED_ITEMS: usize = 2_000;
/// More than a browser has room for, even packed.
const MOST_ROWS: usize = 250_000;
const LONGEST_CAUSE: usize = 120;

/// All of a player's data.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(from = "Body", into = "Body")]
pub struct Backup {
    pub player: Option<Player>,
    pub settings: Option<Settings>,
    pub friends: Vec<Friend>,
    /// Games in progress and every Daily attempt, each with its whole log.
    pub games: Vec<SavedGame>,
    /// Oldest first.
    pub history: Vec<GameResult>,
    pub records: Vec<(GameId, Record)>,
    pub outbox: Vec<(GameId, Post)>,
}

/// A `Backup` as the file has it.
#[derive(Serialize, Deserialize)]
struct Body {
    player: Option<Player>,
    settings: Option<Settings>,
    friends: Vec<Friend>,
    games: Vec<SavedGame>,
    /// The rows that come before `history`, in a history too long to be written out.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    packed: Option<Pack>,
    history: Vec<GameResult>,
    records: Vec<(GameId, Record)>,
    outbox: Vec<(GameId, Post)>,
}

impl From<Backup> for Body {
    fn from(Backup { player, settings, friends, games, history: mut older, records, outbox }: Backup) -> Self {
        let history = older.split_off(older.len().saturating_sub(MOST_LOOSE_ROWS));
        let packed = (!older.is_empty()).then_some(Pack(older));
        Self { player, settings, friends, games, packed, history, records, outbox }
    }
}

impl From<Body> for Backup {
    fn from(Body { player, settings, friends, games, packed, history, records, outbox }: Body) -> Self {
        let history = packed.into_iter().flat_map(|Pack(rows)| rows).chain(history).collect();
        Self { player, settings, friends, games, history, records, outbox }
    }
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
    Encoding,
    Cut,
    Newer(u32),
    Damaged { line: usize, column: usize, cause: String },
    BadKey,
    Overfull,
}

impl Backup {
    pub fn to_text(&self) -> String {
        // The header goes first, so that even a cut file says what it is.
        let mut text = format!("{OPENING},\"version\":{VERSION},\"warning\":\"{WARNING}\",\n");
        // Names are escaped, because ASCII comes whole through any editor's choice of encoding.
        for unit in to_json(self).encode_utf16().skip(1) {
            match unit {
                0..0x80 => text.push(char::from(unit as u8)),
                _ => text.push_str(&format!("\\u{:04x}", u64::from(unit))),
            }
        }
        text + "\n"
    }

    pub fn parse(bytes: &[u8]) -> Result<Self, BackupError> {
        if bytes.len() > BACKUP_LIMIT {
            return Err(BackupError::TooLarge);
        }
        // A cut can fall inside a character.
        let Some(text) = (0..4).find_map(|cut| text::decode(bytes.get(..bytes.len().checked_sub(cut)?)?)) else {
            let is_ours = bytes.windows(FORMAT.len()).any(|window| window == FORMAT.as_bytes());
            return Err(if is_ours { BackupError::Encoding } else { BackupError::Foreign });
        };
        let text = tidied(&text);
        let body = text.trim_ascii_start();
        if body.is_empty() {
            return Err(BackupError::Empty);
        }
        if !body.contains(QUOTED_FORMAT) {
            let is_part = OPENING.starts_with(body) || body.contains("\"outbox\"");
            return Err(if is_part { BackupError::Cut } else { BackupError::Foreign });
        }
        let fault = |error: serde_json::Error| match error.is_eof() {
            true => BackupError::Cut,
            false => BackupError::Damaged { line: error.line(), column: error.column(), cause: cause_of(&error) },
        };
        let header: Header = serde_json::from_str(&text).map_err(fault)?;
        if header.format != FORMAT || header.version == 0 {
            return Err(BackupError::Foreign);
        }
        if header.version > VERSION {
            return Err(BackupError::Newer(header.version));
        }
        serde_json::from_str::<Self>(&text).map_err(fault)?.checked()
    }

    fn checked(mut self) -> Result<Self, BackupError> {
        if self.player.as_ref().is_some_and(|player| !player.has_valid_key()) {
            return Err(BackupError::BadKey);
        }
        let other_games = self.games.iter().filter(|game| !game.is_daily_attempt()).count();
        let capped_items = self.friends.len() + self.records.len() + self.outbox.len() + other_games;
        if capped_items > MOST_CAPPED_ITEMS || self.history.len() > MOST_ROWS {
            return Err(BackupError::Overfull);
        }
        // An export's logs are whole: the count speaks of the storage that it came from.
        self.games.iter_mut().for_each(|game| game.chunks = 0);
        Ok(self)
    }
}

/// serde's message, less its place. It is cut, since it can quote any length of the file.
fn cause_of(error: &serde_json::Error) -> String {
    let message = error.to_string();
    message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause).chars().take(LONGEST_CAUSE).collect()
}

/// Undoes what mail, chat and note apps do to text outside its strings: odd spaces, and a code fence around it. Every
/// line keeps its number.
fn tidied(text: &str) -> String {
    let is_padding = |character| matches!(character, '`' | '\u{a0}' | '\u{200b}' | '\u{feff}' | '\u{1a}' | '\0');
    let text = text.trim_end_matches(|character: char| character.is_ascii_whitespace() || is_padding(character));
    let (mut in_string, mut escaped) = (false, false);
    let mut tidy = String::with_capacity(text.len());
    for character in text.chars() {
        tidy.push(if !in_string && is_padding(character) { ' ' } else { character });
        in_string ^= character == '"' && !escaped;
        escaped = in_string && character == '\\' && !escaped;
    }
    // The fence's language.
    if let Some(rest) = tidy.trim_ascii_start().strip_prefix("json") {
        let end = tidy.len() - rest.len();
        return [&tidy[..end - "json".len()], rest].concat();
    }
    tidy
}

impl fmt::Display for BackupError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::TooLarge => formatter.write_str("It is larger than 10 MB, which no Wordkiln export is."),
            Self::Empty => formatter.write_str("It is empty."),
            Self::Foreign => formatter.write_str("It is not a Wordkiln export."),
            Self::Encoding => formatter.write_str("It is not UTF-8 or UTF-16 text. Save it as UTF-8."),
            Self::Cut => formatter.write_str("It is cut short. Copy or send the whole export again."),
            Self::Newer(version) => {
                write!(formatter, "It comes from a newer Wordkiln (format {version}). Update this one, then try again.")
            }
            Self::Damaged { line, column, cause } => {
                write!(formatter, "It is damaged at line {line}, column {column}: {cause}.")
            }
            Self::BadKey => formatter.write_str("Its player key is damaged."),
            Self::Overfull => formatter.write_str("It holds more games or friends than Wordkiln ever keeps."),
        }
    }
}

impl std::error::Error for BackupError {}
