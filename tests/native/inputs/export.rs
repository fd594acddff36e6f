//! An export file.

use std::hint::black_box;
use std::sync::LazyLock;

use wordkiln::engine::Mode;
use wordkiln::formats::import::{Choices, combine};
use wordkiln::formats::{Backup, Delay, Friend, GameResult, Player, Post, Settings};

use super::{TODAY, played, uses};

/// What the device that imports holds.
static OWN: LazyLock<Backup> = LazyLock::new(sample);

pub(super) fn backup_of(modes: &[Mode], actions: usize) -> Backup {
    let games: Vec<_> = modes.iter().map(|&mode| played(mode, actions)).collect();
    let (first, _) = games[0].clone();
    let id = "0123456789abcdef";
    Backup {
        player: Some(Player {
            key: id.repeat(4), name: "Zoë \"🦊\"".into(), id: Some(id.into()), ..Player::default()
        }),
        settings: Some(Settings { sound: true, ..Settings::default() }),
        friends: vec![Friend { id: "fedcba9876543210".into(), name: Some("李\u{a0}Lee".into()) }],
        results: games.iter().map(|(saved, game)| GameResult::of(saved, game)).collect(),
        games: games
            .into_iter()
            .map(|(saved, _)| saved)
            .filter(|game| !(game.is_daily_attempt() && game.is_finished()))
            .collect(),
        records: vec![(first.id, first.record.clone())],
        outbox: vec![(
            first.id,
            Post {
                record: first.record,
                duration_ms: 83_456,
                failures: 1,
                due: 5,
                reason: Some(Delay::Busy),
                may_be_posted: true,
            },
        )],
    }
}

/// An export with something of every kind.
pub fn sample() -> Backup {
    backup_of(&[Mode::WordDaily, Mode::WordExpert, Mode::MergeClassic, Mode::MergeSpeed, Mode::StackEasy], 60)
}

pub fn samples() -> Vec<String> {
    let made = [sample(), backup_of(&[Mode::WordDaily; 2], 60), backup_of(&[Mode::MergeBig], 60)];
    made.into_iter().map(Backup::into_text).chain([include_str!("../../fixtures/export-v2.json").to_owned()]).collect()
}

pub fn read(bytes: &[u8]) -> bool {
    let backup = match Backup::parse(bytes) {
        Ok(backup) => backup,
        Err(error) => {
            black_box(error.to_string());
            return false;
        }
    };
    assert_eq!(Backup::parse(backup.clone().into_text().as_bytes()).as_ref(), Ok(&backup));
    uses::results(&backup.results);
    for game in &backup.games {
        uses::game(game);
    }
    black_box(combine(&OWN, backup.clone(), &Choices::usual(false), TODAY).report);
    uses::merged(&OWN.results, &backup.results);
    for (_, record) in backup.records {
        uses::record(record);
    }
    true
}
