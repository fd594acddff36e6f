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
    let others = [
        "/#/answer?mode=word-expert&seed=7&rules=2&from=Zo%C3%AB&hints=1&beat=3-40&result_hints=5&result=2-31",
        "/#/answer?mode=stack-daily&seed=359&rules=2&beat=-45&result=none",
        "/#/play?mode=merge-daily&day=359&from=Ann&beat=12",
        "/#/play?mode=merge-daily&day=7&show=tile",
        "/#/join?invite=0123456789ABCDEF",
    ];
    Mode::all().flat_map(links).chain(others.map(str::to_owned)).collect()
}

pub fn read(bytes: &[u8]) -> bool {
    let text = String::from_utf8_lossy(bytes);
    let (rest, hash) = text.split_at(text.find('#').unwrap_or(text.len()));
    let (path, search) = rest.split_at(rest.find('?').unwrap_or(rest.len()));
    let address = Address::parse(path, search, hash);
    // Whatever is read is read the same from the link that the app makes of it.
    if let Ok(answer) = Answer::of(&address) {
        let sent = answer.text("");
        assert_eq!(Answer::of(&Address::parse("/", "", sent.lines().last().unwrap())), Ok(answer));
    }
    if let Some(invite) = invite_in(&text) {
        assert_eq!(invite_in(&format!("Join us (https://a.example/#/join?invite={invite}).")), Some(invite));
    }
    match GameLink::of(&address) {
        Ok(GameLink::Seeded { record, to_beat }) => {
            black_box(to_beat.as_ref().map(|challenge| challenge.result.to_string()));
            let link = GameLink::Seeded { record: record.with_log(""), to_beat };
            assert_eq!(uses::link(&link.href()), Some(link));
            uses::record(record)
        }
        Ok(link) => {
            assert_eq!(uses::link(&link.href()), Some(link));
            true
        }
        Err(error) => {
            black_box(error.to_string());
            false
        }
    }
}
