//! One value of the browser's storage, tried as each type that is stored.

use std::fmt::Debug;

use serde::Serialize;
use serde::de::DeserializeOwned;
use wordkiln::engine::Mode;
use wordkiln::formats::envelope::{open, seal};
use wordkiln::formats::pack::Pack;
use wordkiln::formats::{
    Friend, GameId, GameResult, Player, Post, Receipt, Samples, SavedGame, Settings, UiState, released,
};

use super::{export, uses};

pub fn samples() -> Vec<String> {
    let backup = export::sample();
    let (_, record) = backup.records[0].clone();
    let mut values = vec![
        seal(&backup.player),
        seal(&backup.settings),
        seal(&backup.friends),
        seal(&backup.outbox[0].1),
        seal(&Pack(backup.results.to_vec())),
        seal(&[(GameId(7), &record.log)]),
        seal(&record),
        seal(&record.log),
        seal(&UiState { last_mode: Some(Mode::MergeBig), first_ranked: Some(GameId(7)), ..UiState::default() }),
        seal(&Receipt { game: GameId(7), rank: Some(1), refusal: None, seed: Some("7".into()) }),
        seal(&Samples { version: 1, rows: backup.results[..1].to_vec(), records: vec![record] }),
    ];
    values.extend(backup.games.iter().map(seal).chain(backup.results.iter().map(seal)));
    values.iter().map(ToString::to_string).collect()
}

/// What opens is written back, and then opens as the same value.
fn opened<T: Serialize + DeserializeOwned + PartialEq + Debug>(stored: &str) -> Option<T> {
    open("key", stored).inspect(|value| assert_eq!(open::<T>("key", seal(value).get()).as_ref(), Some(value)))
}

pub fn read(bytes: &[u8]) -> bool {
    let stored = &String::from_utf8_lossy(bytes);
    let use_game = |game: SavedGame| {
        uses::game(&game);
        uses::results(&released::entry_of(&game, Default::default()).into_iter().map(|(result, _)| result).collect());
    };
    [
        opened(stored).map(use_game).is_some(),
        opened(stored).map(uses::record).is_some(),
        opened::<GameResult>(stored).inspect(uses::row).is_some(),
        opened::<Samples>(stored).inspect(|samples| samples.rows.iter().for_each(uses::row)).is_some(),
        opened::<Pack>(stored).is_some() && opened(stored).inspect(uses::results).is_some(),
        opened::<Vec<(GameId, String)>>(stored).is_some(),
        opened::<Player>(stored).is_some_and(|player| player.has_valid_key()),
        opened::<Vec<Friend>>(stored).is_some(),
        opened::<Post>(stored).is_some(),
        opened::<Receipt>(stored).is_some(),
        opened::<String>(stored).is_some(),
        // Any object opens as the defaults of these two.
        opened::<Settings>(stored).is_some_and(|settings| settings != Settings::default()),
        opened::<UiState>(stored).is_some_and(|state| state != UiState::default()),
    ]
    .contains(&true)
}
