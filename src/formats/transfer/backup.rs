//! The export file.

use std::fmt;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::pasted::Pasted;
use crate::engine::Record;
use crate::formats::envelope::to_json;
use crate::formats::pack::Pack;
use crate::formats::released::{self, Logless};
use crate::formats::{Friend, GameId, GameResult, Player, Post, Results, SavedGame, Settings, decode};
use crate::locale::t;

pub const BACKUP_LIMIT: usize = 10 * 1024 * 1024;
const FORMAT: &str = "wordkiln-export";
const QUOTED_FORMAT: &str = "\"wordkiln-export\"";
const OPENING: &str = "{\"format\":\"wordkiln-export\"";
const VERSION: u32 = 3;
const WARNING: &str = "This file holds your player key. Whoever has it can post, rename and erase as you.";
/// Older results are packed.
const RESULTS_WRITTEN_OUT: usize = 10_000;
/// The store keeps under 600 of these in all. Merging them takes time by the square of their number.
const MOST_CAPPED_ITEMS: usize = 2_000;
/// More than a browser has room for.
const MOST_RESULTS: usize = 250_000;

/// All of a player's data.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Backup {
    pub player: Option<Player>,
    pub settings: Option<Settings>,
    pub friends: Vec<Friend>,
    /// Each with its whole log. A finished attempt at a Daily is not among them.
    pub games: Vec<SavedGame>,
    pub results: Results,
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
    /// The results that come before `history`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    packed: Option<Pack>,
    history: Vec<GameResult>,
    records: Vec<(GameId, Record)>,
    outbox: Vec<(GameId, Post)>,
}

impl From<Backup> for Body {
    fn from(Backup { player, settings, friends, games, results, records, outbox }: Backup) -> Self {
        let Pack(mut older) = results.into();
        let history = older.split_off(older.len().saturating_sub(RESULTS_WRITTEN_OUT));
        let packed = (!older.is_empty()).then_some(Pack(older));
        Self { player, settings, friends, games, packed, history, records, outbox }
    }
}

impl From<Body> for Backup {
    fn from(Body { player, settings, friends, mut games, packed, history, records, outbox }: Body) -> Self {
        let results = packed.into_iter().flat_map(|Pack(rows)| rows).chain(history).collect();
        // An export's logs are whole: the count speaks of the storage that it came from.
        games.iter_mut().for_each(|game| game.parts = 0);
        Self { player, settings, friends, games, results, records, outbox }
    }
}

#[derive(Deserialize)]
struct Header {
    format: String,
    version: u32,
}

#[derive(Deserialize)]
struct LoglessGames {
    games: Vec<Logless>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum BackupError {
    TooLarge,
    Empty,
    Foreign,
    Encoding,
    Cut,
    Newer(u32),
    /// It is no longer JSON there.
    Garbled {
        line: usize,
        column: usize,
    },
    /// It is JSON, but holds something there that Wordkiln never writes.
    Damaged {
        line: usize,
        column: usize,
    },
    BadKey,
    Overfull,
}

impl Backup {
    pub fn into_text(self) -> String {
        // The header goes first, so that even a cut file says what it is.
        let mut text = format!("{OPENING},\"version\":{VERSION},\"warning\":\"{WARNING}\",\n");
        // Names are escaped, because ASCII comes whole through any editor's choice of encoding, and mail wraps at spaces.
        for unit in to_json(&Body::from(self)).encode_utf16().skip(1) {
            match unit {
                0x21..0x80 => text.push(char::from(unit as u8)),
                _ => text.push_str(&format!("\\u{:04x}", u64::from(unit))),
            }
        }
        text + "\n"
    }

    pub fn parse(bytes: &[u8]) -> Result<Self, BackupError> {
        let pasted = Pasted::read(&decoded(bytes)?);
        let json = pasted.json.trim_ascii_start();
        if json.is_empty() {
            return Err(BackupError::Empty);
        }
        if !json.contains(QUOTED_FORMAT) {
            let is_part = OPENING.starts_with(json) || json.contains("\"outbox\"");
            return Err(if is_part { BackupError::Cut } else { BackupError::Foreign });
        }
        let header: Header = read(&pasted)?;
        if header.format != FORMAT || header.version == 0 {
            return Err(BackupError::Foreign);
        }
        if header.version > VERSION {
            return Err(BackupError::Newer(header.version));
        }
        let backup = Self::from(read::<Body>(&pasted)?);
        backup.with_attempts_as_results(read::<LoglessGames>(&pasted)?.games).checked()
    }

    /// Up to version 2, a Daily's result was its saved game.
    fn with_attempts_as_results(mut self, logless: Vec<Logless>) -> Self {
        let attempts = self.games.iter().zip(logless).filter(|(game, _)| game.is_daily_attempt());
        let entries = attempts.filter_map(|(game, logless)| released::entry_beside(&self.results, game, logless));
        let mut results = Vec::new();
        for (result, record) in entries {
            self.records.extend(record.map(|record| (result.id, record)));
            results.push(result);
        }
        self.games.retain(|game| !(game.is_daily_attempt() && game.is_finished()));
        Self { results: self.results.with(results), ..self }
    }

    fn checked(self) -> Result<Self, BackupError> {
        if self.player.as_ref().is_some_and(|player| !player.has_valid_key()) {
            return Err(BackupError::BadKey);
        }
        let games = self.games.iter().filter(|game| !game.is_daily_attempt()).count();
        let records = self.records.iter().filter(|(_, record)| !record.mode.is_daily()).count();
        let capped_items = self.friends.len() + records + self.outbox.len() + games;
        if capped_items > MOST_CAPPED_ITEMS || self.results.len() > MOST_RESULTS {
            return Err(BackupError::Overfull);
        }
        Ok(self)
    }
}

fn decoded(bytes: &[u8]) -> Result<String, BackupError> {
    if bytes.len() > BACKUP_LIMIT {
        return Err(BackupError::TooLarge);
    }
    // A cut can fall inside a character.
    (0..4).find_map(|cut| decode(bytes.get(..bytes.len().checked_sub(cut)?)?)).ok_or_else(|| {
        let is_ours = bytes.windows(FORMAT.len()).any(|window| window == FORMAT.as_bytes());
        if is_ours { BackupError::Encoding } else { BackupError::Foreign }
    })
}

/// It stops at the object's end, before any signature.
fn read<T: DeserializeOwned>(pasted: &Pasted) -> Result<T, BackupError> {
    T::deserialize(&mut serde_json::Deserializer::from_str(&pasted.json)).map_err(|error| {
        let (line, column) = pasted.place(error.column());
        match error.classify() {
            serde_json::error::Category::Eof => BackupError::Cut,
            serde_json::error::Category::Data => BackupError::Damaged { line, column },
            _ => BackupError::Garbled { line, column },
        }
    })
}

impl fmt::Display for BackupError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let text = match *self {
            Self::TooLarge => t!("It is larger than 10 MB, which no Wordkiln export is."),
            Self::Empty => t!("It is empty."),
            Self::Foreign => t!("It is not a Wordkiln export."),
            Self::Encoding => t!("It is not UTF-8 or UTF-16 text. Save it as UTF-8."),
            Self::Cut => t!("It is cut short. Copy or send the whole export again."),
            Self::Newer(version) => {
                &t!("It comes from a newer Wordkiln (format {version}). Update this one, then try again.", version)
            }
            Self::Garbled { line, column } => &t!(
                "It is damaged at line {line}, column {column}: some text was lost or added on the way. Send it again \
                 as a file.",
                line,
                column
            ),
            Self::Damaged { line, column } => &t!(
                "It is damaged at line {line}, column {column}: a value there is missing, or is none that Wordkiln \
                 writes.",
                line,
                column
            ),
            Self::BadKey => t!("Its player key is damaged."),
            Self::Overfull => t!("It holds more games or friends than Wordkiln ever keeps."),
        };
        formatter.write_str(text)
    }
}

impl std::error::Error for BackupError {}
