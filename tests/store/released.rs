//! What each release stored opens whole.

use std::rc::Rc;

use wordkiln::api::CodeKind;
use wordkiln::engine::{Day, Language, Mode, Start};
use wordkiln::formats::{Backup, GameResult, Ledger};
use wordkiln::links::GameLink;
use wordkiln::store::game::Session;
use wordkiln::store::host::KeyValues;
use wordkiln::store::{Notice, SyncStatus};

use crate::support::{Device, Memory, Server, dictionary};

const V1: &str = include_str!("../fixtures/browser-v1.json");
const V2: &str = include_str!("../fixtures/browser-v2.json");

/// Each browser's data, with the export that its own release made of it.
const RELEASED: [(&str, &str); 3] = [
    (V1, include_str!("../fixtures/export-v1.json")),
    (include_str!("../fixtures/browser-v1-rules-2.json"), include_str!("../fixtures/export-v2.json")),
    (V2, include_str!("../fixtures/export-v3.json")),
];

fn holding(fixture: &str) -> Rc<Memory> {
    let memory = Rc::new(Memory::default());
    memory.load(fixture);
    memory
}

/// In one order, and less what an export itself changes.
fn content(file: &str) -> Backup {
    let mut backup = Backup::parse(file.as_bytes()).unwrap();
    backup.games.sort_by_key(|game| game.id);
    backup.records.sort_by_key(|&(id, _)| id);
    backup.outbox.iter_mut().for_each(|(_, post)| post.may_be_posted = true);
    backup
}

#[test]
fn a_released_browser_and_its_export_both_open_as_what_that_export_holds() {
    for (browser, export) in RELEASED {
        let server = Server::new(1);
        let (upgraded, imported) = (Device::with(&server, holding(browser)), Device::new(&server));
        imported.import(export);
        for mut device in [upgraded, imported] {
            device.reload();
            assert_eq!(content(&device.export()), content(export));
            for result in device.results().listed() {
                let game = device.store.history.record(result).unwrap().replay(Some(&dictionary())).unwrap();
                assert_eq!((game.status(), game.moves(), game.score()), (result.status, result.moves, result.score));
            }
            assert_eq!(
                (["aside:", "row:", "best:"].map(|start| device.memory.keys(start).len()), device.read_notices()),
                ([0; 3], Vec::new())
            );
        }
    }
}

#[test]
fn a_released_browser_shows_the_figures_that_its_release_showed() {
    let device = Device::with(&Server::new(1), holding(V1));
    assert_eq!((device.stats().streak, device.stats().played, device.listed().len()), (3, 4, 8));
    let released = holding(V1);
    for best in
        released.keys("best:").iter().map(|key| serde_json::from_value::<GameResult>(released.data(key)).unwrap())
    {
        assert_eq!(device.results().best(best.mode, best.rules), Some(best));
    }
    let archived = device.listed().into_iter().find(|result| result.mode.is_daily() && !result.is_attempt()).unwrap();
    assert_eq!(device.open(GameLink::Tile(archived.mode, archived.day)).with(Session::result), archived);
}

#[test]
fn packed_rows_open_as_the_rows_that_were_packed() {
    let device = Device::with(&Server::new(1), holding(include_str!("../fixtures/browser-v1-packed.json")));
    assert_eq!((device.results(), device.memory.keys("pack:")), (content(RELEASED[0].1).results, Vec::new()));
}

#[test]
fn a_history_that_a_release_cleared_stays_cleared_and_keeps_its_streak() {
    let memory = holding(V1);
    memory
        .values
        .borrow_mut()
        .retain(|key, _| !["row:", "best:", "record:", "link:"].iter().any(|start| key.starts_with(start)));
    let mut device = Device::with(&Server::new(1), memory);
    device.reload();
    assert_eq!((device.stats().streak, device.stats().played, device.listed()), (3, 4, Vec::new()));
    assert!(
        !device.open_linked(Start { mode: Mode::WordDaily, rules: 1, seed: 355, lang: Language::English }).is_playing()
    );
}

#[test]
fn with_any_amount_of_room_an_upgrade_loses_no_result() {
    for room in (0..1_200).step_by(50) {
        let memory = holding(V1);
        memory.leave_room(room);
        let mut device = Device::with(&Server::new(1), memory);
        assert_eq!(device.results(), content(RELEASED[0].1).results);
        assert!(device.store.is_all_saved() || device.read_notices().contains(&Notice::NotSaving));
        device.memory.quota.set(None);
        device.reload();
        assert_eq!(device.results(), content(RELEASED[0].1).results, "{room}");
    }
}

#[test]
fn what_a_tab_of_the_last_release_writes_after_the_upgrade_is_taken_up() {
    let mut device = Device::with(&Server::new(1), holding(V1));
    device.memory.load(RELEASED[1].0);
    device.reload();
    let both = RELEASED[..2].iter().flat_map(|(_, export)| content(export).results).collect();
    assert_eq!(device.results(), both);
}

#[test]
fn a_released_ledger_is_merged_and_then_written_anew() {
    let server = Server::new(1);
    let device = Device::new(&server);
    device.make_code(CodeKind::Recovery);
    let (text, id) = (include_str!("../fixtures/ledger-v1.json"), device.store.identity.public_id().unwrap());
    server.put_ledger(&device.key(), text);
    device.catch_up();
    assert_eq!((device.store.sync_status(), device.results().len()), (SyncStatus::InStep, 6));
    assert_eq!(device.results().best(Mode::MergeClassic, 1).unwrap().score, 2_476);
    assert!(device.store.history.record(&device.store.dailies.finished(Mode::StackDaily, Day(359)).unwrap()).is_some());
    assert_eq!(Ledger::parse(&server.ledger_of(&id).unwrap()).unwrap().post, Some(true));
}

#[test]
fn a_version_2_browser_and_its_ledger_give_the_same_figures() {
    let server = Server::new(1);
    server.pass_days(2);
    let (browser, recovered) = (Device::with(&server, holding(V2)), Device::new(&server));
    recovered.make_code(CodeKind::Recovery);
    server.put_ledger(&recovered.key(), include_str!("../fixtures/ledger-v2.json"));
    recovered.catch_up();
    assert_eq!(recovered.figures(), browser.figures());
    assert_eq!((browser.stats().streak, browser.figures().tiles.len(), browser.listed().len()), (2, 6, 7));
    let best = recovered.results().best(Mode::MergeClassic, 1).unwrap();
    assert_eq!(best.score, 1_924, "the better game was cleared");
}
