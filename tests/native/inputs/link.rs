//! An address, from its path on.

use std::hint::black_box;

use wordkiln::engine::Mode;
use wordkiln::formats::{Origin, SavedGame};
use wordkiln::links::{Address, GameLink, ReplayLink, ReplayView, Screen, Sender, invite_in, reply_text, share_text};

use super::{played, uses};

pub fn samples() -> Vec<String> {
    let links = |mode| {
        let (saved, game) = played(mode, 300);
        let seed = saved.record.seed;
        let replay = Screen::replay(saved.record.clone(), ReplayView::BoardFirst);
        let shared = share_text(
            &SavedGame { origin: Origin::Link, ..saved },
            &game,
            None,
            Sender { site: "/games/".into(), name: Some("Zoë".into()), high_contrast: false },
        );
        let seeded = format!("/play?mode={mode}&seed={seed}&rules={}", mode.rules().start());
        [format!("/#/{replay}"), shared.lines().last().unwrap().to_owned(), seeded]
    };
    let others = [
        "/#/answer?mode=word-expert&seed=7&rules=2&from=Zo%C3%AB&hints=1&beat=3-40&result_hints=5&result=2-31",
        "/#/answer?mode=stack-daily&seed=359&rules=2&beat=-45&result=none",
        "/#/play?mode=merge-daily&day=359&from=Ann&beat=12",
        "/#/play?mode=merge-daily&day=7&show=tile",
        "/#/join?invite=0123456789ABCDEF",
        "/leaderboard?mode=stack-rare&period=all&rules=1&scope=friends",
        "/compare?group=0123456789abcdef&mode=word-daily&day=7&player=0123456789abcdef",
        "/play?mode=word-daily&seed=7&rules=3&log=RUDL",
        "/devices#code=ABCD1234",
    ];
    Mode::all().flat_map(links).chain(others.map(str::to_owned)).collect()
}

pub fn read(bytes: &[u8]) -> bool {
    let text = String::from_utf8_lossy(bytes);
    let (rest, hash) = text.split_at(text.find('#').unwrap_or(text.len()));
    let (path, search) = rest.split_at(rest.find('?').unwrap_or(rest.len()));
    let tidy = Address::of(path, search, hash).to_string();
    assert!(!tidy.split(['?', '#']).next().unwrap().contains(['/', '.']), "it would leave the site's folder");
    if let Some(invite) = invite_in(&text) {
        let link = Screen::Join(invite.clone());
        assert_eq!(invite_in(&format!("Join us (https://a.example/{link}).")), Some(invite));
    }
    let screen = match Screen::parse(&tidy) {
        Ok(screen) => screen,
        Err(error) => {
            black_box(error.to_string());
            return false;
        }
    };
    // Whatever is read is read the same from the link that the app makes of it.
    match screen {
        Screen::Play(GameLink::Seeded { record, to_beat }) => {
            black_box(to_beat.as_ref().map(|challenge| challenge.text_beside(None)));
            uses::link(Screen::Play(GameLink::Seeded { record: record.with_log(""), to_beat }));
            return uses::record(record);
        }
        Screen::Replay(ReplayLink { record, .. }) | Screen::Play(GameLink::FromHere(record, _)) => {
            return uses::record(record);
        }
        Screen::Answer(reply) => {
            assert_eq!(Screen::parse(reply_text(&reply, "").lines().last().unwrap()), Ok(Screen::Answer(reply)));
        }
        // These drop what means nothing to them, or take any text.
        Screen::Leaderboard(_) | Screen::Devices(_) => {
            black_box(screen.to_string());
        }
        screen => uses::link(screen),
    }
    true
}
