//! What each format version wrote must open, whole, in every later release.

use std::collections::BTreeMap;

use serde::de::DeserializeOwned;
use wordkiln::engine::words::Dictionary;
use wordkiln::engine::{Record, Start};
use wordkiln::formats::pack::Pack;
use wordkiln::formats::{
    AccountState, Backup, Edition, Friend, GameId, GameResult, Player, Post, Receipt, Results, Samples, SaveSlot,
    SavedGame, Settings, UiState, envelope,
};

struct Storage(BTreeMap<String, String>);

impl Storage {
    fn open<T: DeserializeOwned>(&self, key: &str) -> T {
        envelope::open(key, &self.0[&format!("wordkiln:{key}")]).unwrap_or_else(|| panic!("{key} does not open"))
    }

    fn game(&self, key: &str) -> SavedGame {
        let mut game: SavedGame = self.open(key);
        let chunk = |index| self.open::<String>(&format!("chunk:{}:{index}", game.id));
        game.record.log = (0..game.parts).map(chunk).collect::<String>() + &game.record.log;
        SavedGame { parts: 0, ..game }
    }
}

fn browser() -> Storage {
    Storage(serde_json::from_str(include_str!("../fixtures/browser-v1.json")).unwrap())
}

fn browser_with_rules_2() -> Storage {
    Storage(serde_json::from_str(include_str!("../fixtures/browser-v1-rules-2.json")).unwrap())
}

fn assert_replays(record: &Record) {
    assert_eq!(record.replay(Some(&Dictionary::bundled())).err(), None, "{record:?}");
}

fn assert_sound(game: &SavedGame) {
    let mut replayed = game.clone();
    replayed.note(&game.record.replay(Some(&Dictionary::bundled())).unwrap());
    assert_eq!(&replayed, game);
}

/// Opens every value, and counts the kinds that there were.
fn kinds_in(storage: &Storage) -> usize {
    let mut kinds = Vec::new();
    for key in storage.0.keys().map(|key| key.strip_prefix("wordkiln:").unwrap()) {
        let (kind, name) = key.split_once(':').unwrap_or((key, ""));
        match kind {
            "daily" | "game" | "link" => {
                assert_eq!(storage.game(key).slot().to_string(), name);
                assert_sound(&storage.game(key));
            }
            "chunk" => assert_eq!(storage.open::<String>(key).len(), 1024),
            "row" => assert_eq!(storage.open::<GameResult>(key).id.to_string(), name),
            "best" => {
                let GameResult { mode, rules, lang, .. } = storage.open(key);
                assert_eq!(format!("{mode}{}", Edition(Start { mode, rules, lang, seed: 0 })), name);
            }
            "results" => assert!(!storage.open::<Results>(key).is_empty()),
            "logs" => assert!(!storage.open::<Vec<(GameId, String)>>(key).is_empty()),
            "account" => assert!(storage.open::<AccountState>(key).syncs),
            "par" => assert!(!storage.open::<Vec<(u64, u32)>>(key).is_empty()),
            "record" => assert_replays(&storage.open(key)),
            "post" => assert_replays(&storage.open::<Post>(key).record),
            "receipt" => {
                let Receipt { rank, refusal, .. } = storage.open(key);
                assert!(rank.is_none() || refusal.is_none());
            }
            "samples" => storage.open::<Samples>(key).records.iter().for_each(assert_replays),
            "player" => assert!(storage.open::<Player>(key).has_valid_key()),
            "friends" => assert!(!storage.open::<Vec<Friend>>(key).is_empty()),
            "settings" => assert_ne!(storage.open::<Settings>(key), Settings::default()),
            "habits" => assert_ne!(storage.open::<UiState>(key), UiState::default()),
            _ => panic!("{key} is of no known kind"),
        }
        kinds.push(kind);
    }
    kinds.dedup();
    kinds.len()
}

#[test]
fn every_value_of_a_version_1_browser_opens() {
    assert_eq!([browser(), browser_with_rules_2()].each_ref().map(kinds_in), [14, 9]);
}

#[test]
fn every_value_of_a_version_2_browser_opens() {
    assert_eq!(kinds_in(&Storage(serde_json::from_str(include_str!("../fixtures/browser-v2.json")).unwrap())), 12);
}

#[test]
fn a_version_1_export_holds_what_its_browser_held() {
    assert_same_data(&browser(), include_bytes!("../fixtures/export-v1.json"));
}

#[test]
fn a_version_2_export_holds_what_its_browser_held_and_its_rows_pack() {
    let export = include_bytes!("../fixtures/export-v2.json");
    assert_same_data(&browser_with_rules_2(), export);
    let rows = Backup::parse(export).unwrap().results.to_vec();
    assert_eq!(rows.iter().map(|row| row.rules).collect::<Vec<_>>(), [2, 1, 2, 2]);
    assert_eq!(serde_json::from_str::<Pack>(&envelope::to_json(&Pack(rows.clone()))).unwrap().0, rows);
}

fn assert_same_data(storage: &Storage, export: &[u8]) {
    let backup = Backup::parse(export).unwrap();
    let count = |kinds: &[&str]| storage.0.keys().filter(|key| kinds.contains(&key.split(':').nth(1).unwrap())).count();
    // A finished Daily's game has become its result's record.
    let attempts = backup.results.iter().filter(|result| result.is_attempt() && result.is_finished()).count();
    assert_eq!(
        [backup.games.len() + attempts, backup.results.len(), backup.records.len() - attempts, backup.outbox.len()],
        [count(&["daily", "game", "link"]), count(&["row"]), count(&["record"]), count(&["post"])]
    );
    assert_eq!(backup.player, storage.open("player"));
    assert_eq!(backup.settings, (count(&["settings"]) > 0).then(|| storage.open("settings")));
    assert_eq!(backup.friends, if count(&["friends"]) > 0 { storage.open("friends") } else { Vec::<Friend>::new() });
    let game_in = |slot: SaveSlot| {
        let prefix = match slot {
            SaveSlot::Daily(..) => "daily",
            SaveSlot::Own(..) => "game",
            SaveSlot::Linked(_) | SaveSlot::Fork(_) => "link",
        };
        storage.game(&format!("{prefix}:{slot}"))
    };
    for game in backup.games {
        assert_eq!(game, game_in(game.slot()));
    }
    for row in backup.results.iter() {
        assert_eq!(*row, storage.open(&format!("row:{}", row.id)));
    }
    for (id, record) in backup.records {
        match backup.results.find(id).unwrap().is_attempt() {
            true => assert_eq!(record, game_in(SaveSlot::Daily(record.mode, record.seed, record.lang)).record),
            false => assert_eq!(record, storage.open(&format!("record:{id}"))),
        }
    }
    for (id, post) in backup.outbox {
        assert_eq!(post.record, storage.open::<Post>(&format!("post:{id}")).record);
    }
}

#[test]
fn packed_rows_open_as_the_rows_that_were_packed() {
    let whole = Backup::parse(include_bytes!("../fixtures/export-v1.json")).unwrap();
    let packed = Backup::parse(include_bytes!("../fixtures/export-v1-packed.json")).unwrap();
    assert_eq!(packed, whole);
    let storage = Storage(serde_json::from_str(include_str!("../fixtures/browser-v1-packed.json")).unwrap());
    let last = whole.results.last().unwrap().id;
    assert_eq!(storage.open::<Pack>(&format!("pack:{last}")).0, *whole.results);
}
