//! Devices agree, or say that they do not.

use std::rc::Rc;

use wordkiln::api::CodeKind;
use wordkiln::engine::{Action, Mode, Start};
use wordkiln::formats::{Delay, LedgerError};
use wordkiln::store::game::Session;
use wordkiln::store::{CallError, Notice, SyncError, SyncStatus};

use crate::support::{Device, Fault, Server, Skill, finish, log_of};

const CLASSIC: Mode = Mode::MergeClassic;

fn with_recovery_code() -> (Rc<Server>, Device, String) {
    let server = Server::new(1);
    let device = Device::new(&server);
    let code = device.make_code(CodeKind::Recovery);
    (server, device, code)
}

fn recovered(server: &Rc<Server>, code: &str) -> Device {
    let device = Device::new(server);
    device.use_code(code);
    assert_eq!(device.store.sync_status(), SyncStatus::InStep);
    device
}

fn win_days(device: &Device, server: &Server, days: usize) {
    for _ in 0..days {
        server.pass_days(1);
        device.win_daily();
        device.catch_up();
    }
}

fn catch_up_all(devices: [&Device; 2]) {
    [devices, devices].concat().iter().for_each(|device| _ = device.catch_up());
    assert_eq!(devices.map(|device| device.store.sync_status()), [SyncStatus::InStep, SyncStatus::InStep]);
}

#[test]
fn a_device_that_a_player_moves_to_by_export_goes_on_syncing_as_a_device_of_its_own() {
    let (server, old, code) = with_recovery_code();
    win_days(&old, &server, 1);
    let new = Device::new(&server);
    new.import(&old.export());
    // The answer that gives it its own key is lost.
    new.wire.next_faults.replace([Fault::None, Fault::None, Fault::LostAnswer].into());
    new.catch_up();
    win_days(&new, &server, 2);
    assert_ne!(new.key(), old.key());
    assert_eq!(finish(new.store.account.refresh()).unwrap().devices.len(), 2);
    assert_eq!(recovered(&server, &code).stats().streak, 3);
}

#[test]
fn two_devices_with_one_key_both_come_to_sync_whichever_makes_the_code() {
    for maker in [0, 1] {
        let server = Server::new(1);
        let devices = [Device::new(&server), Device::new(&server)];
        win_days(&devices[0], &server, 1);
        devices[1].import(&devices[0].export());
        devices[1].catch_up();
        assert_eq!((devices[1].key(), devices[1].store.sync_status()), (devices[0].key(), SyncStatus::Off));
        let code = devices[maker].make_code(CodeKind::Recovery);
        win_days(&devices[1 - maker], &server, 7);
        assert_eq!(recovered(&server, &code).stats().streak, 8);
    }
}

#[test]
fn a_sync_that_fails_is_tried_again_with_the_post_and_says_when_it_last_worked() {
    let (server, device, code) = with_recovery_code();
    let synced_at = device.store.account.state().synced_at;
    device.win_daily();
    assert_eq!(device.store.sync_status(), SyncStatus::Waiting);
    device.wire.fault.set(Fault::Refusal(503, "unavailable"));
    server.pass(device.catch_up().unwrap() as i64);
    assert_eq!(device.store.sync_status(), SyncStatus::Failed(CallError::later(Delay::Unavailable).into()));
    assert_eq!((device.store.account.state().synced_at, synced_at.is_some()), (synced_at, true));
    device.wire.fault.set(Fault::None);
    assert_eq!((device.catch_up(), server.rows(), recovered(&server, &code).stats().streak), (None, 1, 1));
    assert!(device.store.account.state().synced_at > synced_at);
}

#[test]
fn a_proxy_that_changes_the_tag_stops_no_sync_and_costs_no_call() {
    let (server, device, code) = with_recovery_code();
    device.wire.compresses.set(true);
    win_days(&device, &server, 2);
    device.calls();
    device.catch_up();
    assert_eq!((device.calls(), recovered(&server, &code).stats().streak), (vec!["GET me".to_owned()], 2));
}

#[test]
fn a_server_on_an_empty_database_costs_no_key_and_no_post() {
    let (server, first, _) = with_recovery_code();
    let (second, empty) = (first.link_new(), Server::new(2));
    for device in [&first, &second] {
        let key = device.key();
        device.finish_own(CLASSIC, Skill::Fair);
        device.wire.server.replace(empty.clone());
        server.pass(device.catch_up().unwrap() as i64);
        let unknown = SyncError::Call(CallError::later(Delay::UnknownPlayer));
        assert_eq!((device.key(), device.store.notices.unread()), (key, vec![Notice::NotInStep(unknown)]));
        device.wire.server.replace(server.clone());
    }
    catch_up_all([&first, &second]);
    assert_eq!((first.figures(), first.read_notices()), (second.figures(), Vec::new()));
    assert_eq!((server.rows(), empty.rows()), (2, 0));
}

#[test]
fn a_player_whom_the_server_has_lost_for_good_can_start_again() {
    let ((_, device, _), empty) = (with_recovery_code(), Server::new(2));
    device.wire.server.replace(empty.clone());
    device.win_daily();
    device.catch_up();
    device.store.account.stop_syncing();
    assert_eq!((device.catch_up(), empty.rows(), device.store.sync_status()), (None, 1, SyncStatus::Off));
}

#[test]
fn a_recovery_brings_every_daily_with_its_best_and_the_latest_replays() {
    let (server, device, code) = with_recovery_code();
    win_days(&device, &server, 30);
    let other = recovered(&server, &code);
    assert_eq!((other.figures(), other.figures().bests.len()), (device.figures(), 1));
    assert_eq!(other.listed().iter().filter_map(|result| other.store.history.record(result)).count(), 7);
    // An export brings the rest.
    assert_eq!(other.import(&device.export()).replays, 30);
    assert_eq!(other.listed(), device.listed());
}

#[test]
fn an_abandoned_daily_and_an_archive_win_are_the_same_on_both_devices() {
    let (server, phone, _) = with_recovery_code();
    let laptop = phone.link_new();
    win_days(&phone, &server, 1);
    server.pass_days(1);
    phone.begin(Mode::WordDaily, 3);
    laptop.finish_game(laptop.open_linked(Start::new(Mode::WordDaily, 7)), Skill::Good);
    catch_up_all([&phone, &laptop]);
    for (streak, played) in [(1, 1), (1, 1), (0, 2)] {
        assert_eq!((laptop.figures(), laptop.figures().tiles.len()), (phone.figures(), 3));
        assert_eq!((laptop.stats().streak, laptop.stats().played), (streak, played));
        server.pass_days(1);
    }
}

#[test]
fn a_cleared_history_stays_cleared_on_every_device() {
    let (server, phone, code) = with_recovery_code();
    let laptop = phone.link_new();
    phone.win_daily();
    for _ in 0..6 {
        phone.finish_own(CLASSIC, Skill::Fair);
        catch_up_all([&phone, &laptop]);
    }
    phone.store.clear_history();
    let since = phone.finish_own(Mode::WordPractice, Skill::Good);
    catch_up_all([&phone, &laptop]);
    assert_eq!(laptop.read_notices(), [Notice::ClearedElsewhere]);
    for device in [&phone, &laptop, &recovered(&server, &code)] {
        assert_eq!((device.listed().iter().map(|one| one.id).collect(), device.stats().streak), (vec![since.id], 1));
    }
}

#[test]
fn a_sync_leaves_a_game_in_progress_alone_though_its_result_is_in_the_ledger() {
    let (_, device, _) = with_recovery_code();
    let game = device.open_own(CLASSIC);
    device.finish_game(game, Skill::Fair);
    device.catch_up();
    game.play(&Action::Undo).unwrap();
    device.store.clear_history();
    device.catch_up();
    assert!(device.open_own(CLASSIC).is_playing() && device.open_own(CLASSIC).seed == game.seed);
    device.play(game, &log_of(game.start(), Skill::Fair).split_off(game.with(|session| session.game.moves()) as usize));
    assert_eq!(device.listed().len(), 1);
}

#[test]
fn an_older_export_does_not_bring_an_old_name_back() {
    for is_sent in [true, false] {
        let (server, device, code) = with_recovery_code();
        device.wire.fault.set(if is_sent { Fault::None } else { Fault::NoConnection });
        finish(device.store.account.rename("Ann")).unwrap();
        let older = device.export();
        device.wire.fault.set(Fault::None);
        server.pass_days(1);
        finish(device.store.account.rename("Bea")).unwrap();
        for other in [recovered(&server, &code), Device::new(&server)] {
            other.import(&older);
            other.catch_up();
            assert_eq!([other.name(), server.name_of(&other.store.identity.public_id().unwrap()).unwrap()], ["Bea"; 2]);
        }
    }
}

#[test]
fn posting_that_is_turned_off_is_off_after_a_recovery_and_on_the_other_devices() {
    let (server, phone, code) = with_recovery_code();
    let laptop = phone.link_new();
    phone.set_posting(false);
    phone.catch_up();
    for device in [&recovered(&server, &code), &laptop] {
        device.finish_own(CLASSIC, Skill::Fair);
        device.catch_up();
        assert_eq!((server.rows(), device.read_notices()), (0, vec![Notice::PostingTurnedOffElsewhere]));
    }
    // No device is turned on from elsewhere.
    phone.set_posting(true);
    catch_up_all([&phone, &laptop]);
    assert_eq!(
        [&phone, &laptop, &recovered(&server, &code)].map(|one| one.store.settings.get().post),
        [true, false, true]
    );
}

#[test]
fn erasing_on_either_device_stops_the_other_which_says_why() {
    for eraser in [0, 1] {
        let (server, first, _) = with_recovery_code();
        win_days(&first, &server, 1);
        let devices = [first.link_new(), first];
        finish(devices[eraser].store.account.erase_from_server()).unwrap();
        let other = &devices[1 - eraser];
        other.finish_own(CLASSIC, Skill::Fair);
        other.catch_up();
        assert_eq!((other.read_notices(), other.store.settings.get().post), (vec![Notice::ErasedElsewhere], false));
        assert_eq!((server.rows(), other.stats().streak), (0, 1));

        // Each can go on as a new player.
        for device in &devices {
            device.set_posting(true);
            device.finish_own(CLASSIC, Skill::Fair);
            device.catch_up();
            assert_eq!(device.read_notices(), []);
        }
        assert_eq!(server.select("select count(distinct player_id) from scores", []), Some(2));
    }
}

#[test]
fn linking_brings_a_devices_posted_results_along_so_that_they_can_be_erased() {
    let (server, phone, code) = with_recovery_code();
    let laptop = Device::new(&server);
    laptop.finish_own(CLASSIC, Skill::Fair);
    laptop.catch_up();
    laptop.use_code(&code);
    assert_eq!(server.rows(), 1);
    finish(phone.store.account.erase_from_server()).unwrap();
    assert_eq!(server.rows(), 0);
}

#[test]
fn a_code_whose_answer_is_lost_still_links_the_device() {
    let (server, phone, code) = with_recovery_code();
    win_days(&phone, &server, 1);
    let laptop = Device::new(&server);
    laptop.wire.next_faults.borrow_mut().push_back(Fault::LostAnswer);
    assert!(finish(laptop.store.account.use_code(code)).is_err());
    laptop.catch_up();
    assert_eq!((laptop.store.sync_status(), laptop.stats().streak), (SyncStatus::InStep, 1));
}

#[test]
fn an_unlinked_device_keeps_its_games_and_posts_as_a_new_player() {
    let (server, phone, _) = with_recovery_code();
    let laptop = phone.link_new();
    win_days(&laptop, &server, 1);
    let listed = finish(phone.store.account.refresh()).unwrap().devices.into_iter().find(|device| !device.current);
    finish(phone.store.account.unlink(&listed.unwrap())).unwrap();
    win_days(&laptop, &server, 1);
    assert_eq!((laptop.read_notices(), laptop.stats().streak), (vec![Notice::Unlinked], 2));
    assert_eq!(server.select("select count(distinct player_id) from scores", []), Some(2));
}

#[test]
fn a_daily_that_another_device_finishes_takes_the_place_of_the_one_that_is_open() {
    let (_, phone, _) = with_recovery_code();
    let laptop = phone.link_new();
    for mode in Mode::dailies() {
        let open = laptop.begin(mode, 1);
        let finished = phone.finish_own(mode, Skill::Fair);
        catch_up_all([&phone, &laptop]);
        assert!(open.play(&log_of(open.start(), Skill::Good)[1]).is_err());
        assert!(laptop.open_own(mode).with(Session::result).ends_like(&finished), "{mode}");
    }
}

#[test]
fn of_two_attempts_the_earlier_stands_and_the_player_is_told() {
    let (server, phone, _) = with_recovery_code();
    let laptop = phone.link_new();
    let earlier = phone.finish_own(Mode::MergeDaily, Skill::Fair);
    laptop.finish_own(Mode::MergeDaily, Skill::Poor);
    catch_up_all([&phone, &laptop]);
    assert_eq!((phone.read_notices(), laptop.read_notices()), (Vec::new(), vec![Notice::AttemptsReplaced(1)]));
    assert!(laptop.open_own(Mode::MergeDaily).with(Session::result).ends_like(&earlier));
    assert_eq!((server.rows(), laptop.figures()), (1, phone.figures()));
}

#[test]
fn a_damaged_or_newer_ledger_is_left_alone_and_holds_no_post_up() {
    for (text, error) in [(r#"{"games":7}"#, LedgerError::Damaged), (r#"{"version":9}"#, LedgerError::Newer)] {
        let (server, device, _) = with_recovery_code();
        server.put_ledger(&device.key(), text);
        win_days(&device, &server, 1);
        assert_eq!((device.read_notices(), server.rows()), (vec![Notice::NotInStep(SyncError::Ledger(error))], 1));
        assert_eq!(server.ledger_of(&device.store.identity.public_id().unwrap()).unwrap(), text);
    }
}

#[test]
fn a_linked_device_makes_one_call_with_no_news_and_three_for_a_result() {
    let (_, mut device, _) = with_recovery_code();
    device.reload();
    device.calls();
    device.catch_up();
    assert_eq!(device.calls(), ["GET me"]);
    device.win_daily();
    device.catch_up();
    assert_eq!(device.calls(), ["GET me/ledger", "PUT me/ledger", "POST scores"]);
}
