//! An address, from its path on.

use std::hint::black_box;

use wordkiln::engine::Mode;
use wordkiln::formats::{Address, Answer, GameLink, Origin, SavedGame, invite_in, share_text};

use super::{played, uses};

pub fn samples() -> Vec<String> {
    let links = |mode| {
        let (saved, game) = played(mode, 300);
        let replay = GameLink::to_replay(&saved.record);
        let shared =
            share_text(&SavedGame { origin: Origin::Link, ..saved }, &game, false, "/games/", Some("Zoë".into()));
        let seeded = format!("/play?mode={mode}&seed=7&rules={}", mode.rules().start());
        [format!("/{replay}"), shared.lines().last().unwrap().to_owned(), seeded]
    };
    Mode::all().flat_map(links).collect()
}

pub fn read(bytes: &[u8]) -> bool {
    let text = String::from_utf8_lossy(bytes);
    let (rest, hash) = text.split_at(text.find('#').unwrap_or(text.len()));
    let (path, search) = rest.split_at(rest.find('?').unwrap_or(rest.len()));
    let address = Address::parse(path, search, hash);
    black_box((Answer::of(&address).map(|answer| answer.text("")).ok(), invite_in(&text)));
    match GameLink::of(&address) {
        Ok(GameLink::Seeded { record, to_beat }) => {
            black_box(to_beat.map(|challenge| challenge.result.to_string()));
            uses::record(record)
        }
        Ok(GameLink::LastMode | GameLink::Guide | GameLink::Own(_) | GameLink::Attempt { .. }) => true,
        Err(error) => {
            black_box(error.to_string());
            false
        }
    }
}
