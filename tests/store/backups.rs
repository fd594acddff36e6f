//! Exports and imports between devices that have games of their own.

use wordkiln::engine::{Action, Direction, Mode, Status};
use wordkiln::formats::import::Choices;
use wordkiln::formats::{Backup, Theme};
use wordkiln::store::game::Session;

use crate::support::{Device, Fault, Server, Skill, finish, log_of};

const MODE: Mode = Mode::MergeClassic;

fn pair() -> [Device; 2] {
    let server = Server::new(1);
    [Device::new(&server), Device::new(&server)]
}

fn saved_log(device: &Device, mode: Mode) -> String {
    device.store.own_game(mode).unwrap().record.log
}

#[test]
fn export_wipe_and_import_bring_everything_back_and_a_second_import_adds_nothing() {
    let [mut device, _] = pair();
    device.wire.fault.set(Fault::NoConnection);
    Mode::dailies().for_each(|mode| _ = device.finish_own(mode, Skill::Good));
    device.finish_own(MODE, Skill::Fair);
    device.begin(Mode::MergeBig, 30);
    device.store.settings.update(|settings| settings.theme = Theme::Raku);
    device.catch_up();
    let file = device.export();
    device.wipe();
    device.import(&file);
    device.reload();
    assert_eq!(Backup::parse(device.export().as_bytes()), Backup::parse(file.as_bytes()));
    assert!(device.preview(&file).unwrap().is_empty());
    assert!(!device.open_own(Mode::StackDaily).is_playing());
}

#[test]
fn a_finished_game_stands_over_other_moves_on_the_old_device() {
    let [old, new] = pair();
    let on_old = old.begin(MODE, 20);
    new.import(&old.export());
    let finished = new.finish_game(new.open_own(MODE), Skill::Good);
    let next = log_of(on_old.start(), Skill::Good)[20].clone();
    let mut others = Direction::ALL.map(Action::Slide).into_iter().filter(|action| *action != next);
    assert!(others.any(|action| on_old.play(&action).is_ok()));

    assert!(new.import(&old.export()).is_empty());
    assert_eq!(new.open_own(MODE).with(Session::result), finished);
    // Nor does it come back once a new game has been dealt.
    new.open_own(MODE).restart();
    assert!(new.import(&old.export()).is_empty());
    assert_eq!(new.listed(), [finished]);
}

#[test]
fn a_game_finished_on_the_old_device_stands_over_its_stale_copy_and_the_newer_game_arrives() {
    let [old, new] = pair();
    let game = old.begin(MODE, 30);
    new.import(&old.export());
    let finished = old.finish_game(game, Skill::Good);
    game.restart();
    old.begin(MODE, 4);
    assert_eq!(new.import(&old.export()).ended_games, 1);
    assert_eq!((saved_log(&new, MODE), new.listed()), (saved_log(&old, MODE), vec![finished]));
}

#[test]
fn an_older_export_neither_rewinds_a_game_nor_brings_an_ended_one_back() {
    let [device, _] = pair();
    let [classic, big] = [MODE, Mode::MergeBig].map(|mode| device.begin(mode, 20));
    let older = device.export();
    device.play(classic, &log_of(classic.start(), Skill::Good)[20..25]);
    big.restart();
    device.open_own(Mode::MergeBig);
    assert!(device.preview(&older).unwrap().is_empty());
}

#[test]
fn an_unfinished_attempt_on_another_device_does_not_take_a_won_daily_away() {
    let [other, device] = pair();
    other.begin(Mode::WordDaily, 1);
    let won = device.win_daily();
    device.import(&other.export());
    other.import(&device.export());
    for device in [device, other] {
        assert_eq!((device.open_own(Mode::WordDaily).with(Session::result), device.results().len()), (won.clone(), 1));
    }
}

#[test]
fn an_earlier_lost_daily_says_what_it_replaces_and_the_win_stays_as_played_later() {
    let server = Server::new(1);
    let [other, device] = [Device::new(&server), Device::new(&server)];
    let lost = other.finish_own(Mode::StackDaily, Skill::Poor);
    let won = device.finish_own(Mode::StackDaily, Skill::Good);
    let report = device.import(&other.export());
    assert_eq!((&report.replaced_dailies[0].ours, &report.replaced_dailies[0].theirs), (&won, &lost));
    assert_eq!(report.falling_streaks, [(Mode::StackDaily, 1, 0)]);
    let results = device.results();
    let tile = results.tile(won.mode, won.day).unwrap();
    assert_eq!(
        (results.attempt(won.mode, won.lang, won.day), tile.id, tile.status),
        (Some(&lost), won.id, Status::Won)
    );
    device.catch_up();
    assert_eq!(server.select("select count(*) from scores where won", []), Some(0));
}

#[test]
fn an_import_brings_a_cleared_history_back_and_clears_none() {
    let [device, other] = pair();
    let played = [device.win_daily(), device.finish_own(MODE, Skill::Fair)].map(|result| result.id);
    let listed = |device: &Device| device.listed().iter().map(|result| result.id).collect::<Vec<_>>();
    let whole = device.export();
    other.import(&whole);
    device.store.clear_history();
    other.import(&device.export());
    assert_eq!(device.import(&whole).finished_games, 2);
    assert_eq!([listed(&device), listed(&other)], [played; 2]);
}

#[test]
fn another_player_is_signed_in_only_if_asked_and_their_games_are_posted_only_as_them() {
    let [ann, zoe] = pair();
    ann.win_daily();
    ann.catch_up();
    finish(zoe.store.account.rename("Zoë")).unwrap();
    zoe.finish_own(MODE, Skill::Fair);
    let (own, file) = (ann.memory.data("player"), zoe.export());
    assert_eq!(ann.import(&file).other_player.as_deref(), Some("Zoë"));
    assert_eq!((&ann.memory.data("player"), ann.store.outbox.all(), ann.listed().len()), (&own, Vec::new(), 2));

    ann.import_choosing(&file, Choices { sign_in: true, ..Choices::default() });
    assert_eq!((ann.key(), ann.name(), ann.memory.data("aside:1:player")), (zoe.key(), zoe.name(), own));
}

#[test]
fn a_player_who_had_posting_off_is_not_posted_after_moving_by_export() {
    let [old, new] = pair();
    old.win_daily();
    old.catch_up();
    old.set_posting(false);
    new.store.settings.update(|settings| settings.theme = Theme::Raku);
    new.import(&old.export());
    assert_eq!((new.store.settings.get().post, new.store.settings.get().theme), (false, Theme::Raku));
}
