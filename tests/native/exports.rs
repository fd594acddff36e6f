//! Reading an export.

use serde_json::Value;
use wordkiln::engine::{Day, Mode, Record};
use wordkiln::formats::{BACKUP_LIMIT, Backup, BackupError, GameId, GameResult};

use crate::inputs::export::sample;

fn parse(text: &str) -> Result<Backup, BackupError> {
    Backup::parse(text.as_bytes())
}

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

/// Indented, with its keys sorted and its names unescaped.
fn reformatted(text: &str) -> String {
    serde_json::to_string_pretty(&serde_json::from_str::<Value>(text).unwrap()).unwrap()
}

fn wrapped(text: &str, columns: usize, line_break: &str) -> String {
    let lines = text.lines().flat_map(|line| line.as_bytes().chunks(columns));
    lines.map(|line| str::from_utf8(line).unwrap()).collect::<Vec<_>>().join(line_break)
}

#[test]
fn an_export_is_read_as_people_pass_it_on() {
    let backup = sample();
    let text = backup.clone().into_text();
    assert!(text.is_ascii());
    let pretty = reformatted(&text);
    let forms = [
        format!("\u{feff}{text}"),
        format!("\n \r\n\t{text}\r\n\r\n\u{1a}"),
        format!("\n```json\n{text}```\n"),
        format!("`{}`", text.trim()),
        format!("Here it is {{at last}}:\n{text}\n-- \nZoë {{\"the fox\"}}\nSent from my phone"),
        wrapped(&text, 76, "\r\n"),
        format!("Ann wrote:\n> {}", wrapped(&text, 61, "\n> ")),
        text.replace("\\\"", "\\u0022").replace("{\"", "{“").replace('"', "”"),
        pretty.replace('\n', "\r\n"),
        pretty.replace("  ", "\u{a0}\u{a0}"),
        pretty,
        text,
    ];
    for form in forms {
        for bytes in [utf16(&form, u16::to_le_bytes), utf16(&form, u16::to_be_bytes), form.clone().into_bytes()] {
            assert_eq!(Backup::parse(&bytes).as_ref(), Ok(&backup), "{form}");
        }
    }
}

#[test]
fn an_export_cut_anywhere_is_called_cut() {
    let text = sample().into_text();
    let wide = utf16(&format!("\u{feff}{text}"), u16::to_le_bytes);
    let unescaped = text.replace("\\u00eb", "ë").replace("\\ud83e\\udd8a", "🦊");
    assert!(unescaped.contains('🦊'));
    for (bytes, first) in [(text.trim().as_bytes(), 1), (unescaped.trim().as_bytes(), 1), (&wide[..wide.len() - 2], 4)]
    {
        for end in first..bytes.len() {
            assert_eq!(Backup::parse(&bytes[..end]), Err(BackupError::Cut), "{}", bytes[..end].escape_ascii());
        }
    }
    assert_eq!(parse(&text[100..]), Err(BackupError::Cut));
    assert_eq!(parse(&format!("```\n{}\n```\n", &text[..50])), Err(BackupError::Cut));
}

#[test]
fn other_files_are_called_foreign_or_empty() {
    let others = ["{}", "[1, 2]", "Hello", "wordkiln-export.json", r#"{"format":"other","version":1}"#];
    for other in others {
        assert_eq!(parse(other), Err(BackupError::Foreign), "{other}");
    }
    assert_eq!(Backup::parse(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"), Err(BackupError::Foreign));
    for empty in ["", " \r\n", "\u{feff}"] {
        assert_eq!(parse(empty), Err(BackupError::Empty));
    }
}

#[test]
fn a_newer_export_is_named_whatever_its_shape() {
    assert_eq!(parse(&sample().into_text().replace("\"version\":3", "\"version\":4")), Err(BackupError::Newer(4)));
    let reshaped = r#"{"games":{"by_day":[1.5]},"player":"x","version":7,"format":"wordkiln-export"}"#;
    assert_eq!(parse(reshaped), Err(BackupError::Newer(7)));
}

#[test]
fn ten_megabytes_is_the_limit() {
    let mut bytes = sample().into_text().into_bytes();
    bytes.resize(BACKUP_LIMIT, b' ');
    assert_eq!(Backup::parse(&bytes), Ok(sample()));
    bytes.push(b' ');
    assert_eq!(Backup::parse(&bytes), Err(BackupError::TooLarge));
}

#[test]
fn damage_is_named() {
    let backup = sample();
    let text = backup.clone().into_text();
    let mistyped = format!("\n\n```json\n{}", text.replace("\"sound\":true", "\"sound\":7"));
    let column = text.lines().nth(1).unwrap().find("\"sound\"").unwrap() + "\"sound\":7".len();
    assert_eq!(parse(&mistyped), Err(BackupError::Damaged { line: 5, column }));
    assert_eq!(parse(&mistyped.replace(":7,", ":?,")), Err(BackupError::Garbled { line: 5, column }));
    assert_eq!(parse(&text.replace("\"key\":\"0", "\"key\":\"")), Err(BackupError::BadKey));
    let latin: Vec<u8> = reformatted(&text).chars().map(|character| u8::try_from(character).unwrap_or(b'?')).collect();
    assert_eq!(Backup::parse(&latin), Err(BackupError::Encoding));
    let overfull = Backup { records: vec![(GameId(1), Record::new(Mode::MergeBig, 1)); 2_001], ..backup };
    assert_eq!(parse(&overfull.into_text()), Err(BackupError::Overfull));
}

#[test]
fn an_imported_game_has_no_chunks() {
    assert_eq!(parse(&sample().into_text().replace("\"chunks\":0", "\"chunks\":4294967295")), Ok(sample()));
}

#[test]
fn ten_years_of_fifteen_games_a_day_fit_in_an_export_and_come_back_whole() {
    let backup = sample();
    let rows = backup.results.iter().cycle().zip(0..15 * 3_653);
    let history = rows.map(|(row, index)| GameResult {
        id: GameId(row.id.0 + index * 576_000_000),
        day: Day(359 + index as i32 / 5),
        ..row.clone()
    });
    let backup = Backup { results: history.collect(), ..backup.clone() };
    let text = backup.clone().into_text();
    assert!(text.len() < BACKUP_LIMIT / 2, "{}", text.len());
    assert!(parse(&text) == Ok(backup));
}
