//! Storage that is full, or holds what cannot be read.

use wordkiln::api::CodeKind;
use wordkiln::engine::Mode;
use wordkiln::store::host::KeyValues;
use wordkiln::store::{Notice, SyncStatus};

use crate::support::{Device, Server, Skill};

const UNREADABLE: [&str; 2] = ["{", r#"{"v":2,"data":{"from":"the future"}}"#];

#[test]
fn with_no_room_the_visit_forgets_nothing_and_says_so_once() {
    let device = Device::new(&Server::new(1));
    device.begin(Mode::MergeBig, 40);
    let before = device.memory.snapshot();
    device.memory.leave_room(0);
    device.begin(Mode::MergeClassic, 5);
    assert_eq!(device.read_notices(), [Notice::NotSaving]);
    let won = device.win_daily();
    assert_eq!((device.read_notices(), device.stats().streak, device.listed()), (Vec::new(), 1, vec![won.clone()]));
    assert_eq!(device.memory.get("game:merge-big"), before.get("game:merge-big").cloned());

    let other = Device::new(&Server::new(2));
    other.import(&device.export());
    assert_eq!((other.listed(), other.store.own_game(Mode::MergeClassic).unwrap().moves()), (vec![won], 5));
}

#[test]
fn what_was_refused_is_saved_once_there_is_room_but_not_over_another_tabs() {
    let mut device = Device::new(&Server::new(1));
    device.memory.leave_room(0);
    device.begin(Mode::MergeClassic, 5);
    device.win_daily();
    device.memory.quota.set(None);
    let theirs = device.other_tab().begin(Mode::MergeClassic, 1).seed;
    device.store.retry_unsaved();
    device.reload();
    assert_eq!((device.stats().streak, device.open_own(Mode::MergeClassic).seed), (1, theirs));
}

#[test]
fn old_replays_make_room_for_a_daily_and_no_result_does() {
    let server = Server::new(1);
    let mut device = Device::new(&server);
    device.set_posting(false);
    (0..12).for_each(|_| _ = device.finish_own(Mode::MergeClassic, Skill::Fair));
    device.open_own(Mode::WordDaily);
    device.memory.leave_room(0);
    let won = device.win_daily();
    assert_eq!(device.read_notices(), [Notice::ReplaysRemoved]);
    device.reload();
    let best = device.results().best(Mode::MergeClassic, 1).unwrap();
    assert_eq!(
        (device.listed().len(), [&best, &won].map(|one| device.store.history.record(one).is_some())),
        (13, [true; 2])
    );
}

#[test]
fn a_finished_daily_whose_result_had_no_room_gets_it_at_the_next_start() {
    let mut device = Device::new(&Server::new(1));
    let game = device.begin(Mode::WordDaily, 1);
    let begun = device.memory.get("results:11").unwrap();
    let won = device.finish_game(game, Skill::Good);
    device.memory.put("results:11", &begun);
    device.reload();
    assert!(device.listed()[0].ends_like(&won));
}

#[test]
fn what_a_sync_had_no_room_for_is_fetched_again() {
    let server = Server::new(1);
    let phone = Device::new(&server);
    let mut laptop = phone.link_new();
    phone.win_daily();
    phone.catch_up();
    laptop.memory.leave_room(0);
    laptop.catch_up();
    laptop.reload();
    assert_eq!((laptop.stats().streak, laptop.store.sync_status()), (0, SyncStatus::Waiting));
    laptop.catch_up();
    assert_eq!(laptop.stats().streak, 1);
}

#[test]
fn damaged_results_are_set_aside_and_come_back_from_the_ledger() {
    for text in UNREADABLE {
        let server = Server::new(1);
        let mut device = Device::new(&server);
        for _ in 0..5 {
            server.pass_days(1);
            device.win_daily();
        }
        device.make_code(CodeKind::Recovery);
        device.reload();
        device.memory.put("results:11", text);
        device.reload();
        device.catch_up();
        assert_eq!((device.stats().streak, device.memory.get("aside:1:results:11").as_deref()), (5, Some(text)));
    }
}

#[test]
fn an_unreadable_game_is_set_aside_and_the_rest_is_intact() {
    for text in UNREADABLE {
        let mut device = Device::new(&Server::new(1));
        device.begin(Mode::MergeBig, 40);
        device.win_daily();
        device.reload();
        let mut expected = device.memory.snapshot();
        device.memory.put("game:merge-classic", text);
        device.begin(Mode::MergeClassic, 3);
        device.reload();
        assert_eq!(device.store.own_game(Mode::MergeClassic).unwrap().moves(), 3);

        let mut now = device.memory.snapshot();
        expected.insert("aside:1:game:merge-classic".to_owned(), text.to_owned());
        [&mut now, &mut expected]
            .into_iter()
            .for_each(|all| all.retain(|key, _| key != "habits" && key != "game:merge-classic"));
        assert_eq!(now, expected);
    }
}

#[test]
fn a_game_with_a_damaged_chunk_or_an_illegal_log_is_set_aside_with_its_chunks() {
    let device = Device::new(&Server::new(1));
    device.memory.load(include_str!("../fixtures/browser-v1.json"));
    device.store.remove_if_finished(Mode::MergeClassic);
    let seeds = [device.begin(Mode::MergeClassic, 1).seed, 2];
    let chunk = device.memory.keys("chunk:").remove(0);
    let illegal = device.memory.get("game:merge-classic").unwrap().replace("\"log\":\"", "\"log\":\"?");
    let long = device.memory.get("game:merge-big").unwrap();
    device.memory.put("game:merge-classic", &illegal);
    device.memory.put(&chunk, "{");

    assert!(
        [Mode::MergeClassic, Mode::MergeBig].iter().zip(seeds).all(|(&mode, seed)| device.open_own(mode).seed != seed)
    );
    let kept =
        [&chunk, "aside:1:game:merge-big", "aside:1:game:merge-classic"].map(|key| device.memory.get(key).unwrap());
    assert_eq!(kept, ["{", &long, &illegal]);
}

#[test]
fn a_newer_value_that_there_is_no_room_to_copy_is_not_overwritten() {
    let device = Device::new(&Server::new(1));
    let newer = format!(r#"{{"v":2,"data":"{}"}}"#, "x".repeat(2_000));
    device.memory.put("game:merge-classic", &newer);
    device.memory.leave_room(1_000);
    device.begin(Mode::MergeClassic, 5);
    assert_eq!(
        (device.read_notices(), device.memory.get("game:merge-classic")),
        (vec![Notice::NotSaving], Some(newer))
    );
}
