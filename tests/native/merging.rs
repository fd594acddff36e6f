//! Two devices' data as one.

use wordkiln::engine::Status::{self, Lost, Playing, Won};
use wordkiln::engine::{Mode, Rng};
use wordkiln::formats::merge::{Changes, Choices, Merged, merge};
use wordkiln::formats::{Backup, Friend, GameId, GameResult, Origin, Player, SavedGame, Settings};

use crate::inputs::export::sample;
use crate::inputs::played;

fn game(mode: Mode, id: u64, actions: usize, status: Status) -> SavedGame {
    SavedGame { id: GameId(id), status, ..played(mode, actions).0 }
}

fn holding(game: &SavedGame) -> Backup {
    Backup { games: vec![game.clone()], ..Backup::default() }
}

fn merged(ours: &Backup, theirs: &Backup) -> Merged {
    merge(ours, theirs, &Choices::default())
}

/// Whether each would take the other's place unasked.
fn contest(first: &SavedGame, second: &SavedGame) -> (bool, bool) {
    let takes = |theirs, ours| merged(&holding(ours), &holding(theirs)).data != holding(ours);
    (takes(first, second), takes(second, first))
}

#[test]
fn a_game_gives_way_only_to_its_own_continuation() {
    for mode in Mode::all() {
        let (short, long) = (game(mode, 1, 1, Playing), game(mode, 1, 3, Playing));
        assert_eq!(contest(&long, &short), (true, false), "{mode}");
        assert_eq!(contest(&long, &long), (false, false), "{mode}");
        assert_eq!(contest(&long, &game(mode, 2, 1, Playing)), (false, false), "{mode}");
        let mut forked = short;
        forked.record.log = "G".to_owned();
        assert!(!contest(&long, &forked).0, "{mode}");
    }
}

#[test]
fn a_game_in_progress_takes_the_place_of_one_finished_or_not_begun() {
    for origin in [Origin::Own, Origin::Link] {
        let game = |id, actions, status| SavedGame { origin, ..game(Mode::MergeClassic, id, actions, status) };
        for id in [1, 3] {
            assert_eq!(contest(&game(2, 5, Playing), &game(id, 0, Playing)), (true, false));
            assert_eq!(contest(&game(2, 5, Playing), &game(id, 9, Lost)), (true, false));
        }
    }
}

#[test]
fn the_earlier_finished_attempt_at_a_daily_stands() {
    // The earlier attempt, the later one, and whether each takes the other's place.
    let cases = [
        (Won, Won, (true, false)),
        (Lost, Lost, (true, false)),
        (Won, Lost, (true, false)),
        (Lost, Won, (true, false)),
        (Playing, Won, (false, true)),
        (Lost, Playing, (true, false)),
    ];
    let daily = |id, actions, status| game(Mode::WordDaily, id, actions, status);
    for (earlier, later, expected) in cases {
        assert_eq!(contest(&daily(1, 5, earlier), &daily(2, 5, later)), expected, "{earlier:?} {later:?}");
    }
    // One attempt, carried on on two devices.
    assert_eq!(contest(&daily(1, 3, Won), &daily(1, 9, Playing)), (true, false));
}

#[test]
fn a_game_that_does_not_replay_takes_no_place() {
    let (local, mut longer) = (game(Mode::MergeBig, 1, 1, Playing), game(Mode::MergeBig, 1, 3, Playing));
    longer.record.log.push('é');
    assert!(!contest(&longer, &local).0);
}

#[test]
fn the_player_chooses_between_games_in_progress_and_between_settings() {
    let side = |id, sound| Backup {
        settings: Some(Settings { sound, ..Settings::default() }),
        ..holding(&game(Mode::MergeClassic, id, 5, Playing))
    };
    let (ours, theirs) = (side(1, false), side(2, true));
    let Merged { data, report } = merged(&ours, &theirs);
    assert_eq!((&data, report.conflicts.len(), report.settings_differ), (&ours, 1, true));
    let all = Choices { take_settings: true, take_games: vec![theirs.games[0].id], ..Choices::default() };
    assert_eq!(merge(&ours, &theirs, &all).data, theirs);
}

#[test]
fn a_newer_name_arrives_to_be_checked_and_an_older_or_hopeless_one_does_not() {
    let named = |name: &str, at| {
        let mut backup = sample();
        backup.player.iter_mut().for_each(|player| (player.name, player.named_at) = (name.to_owned(), Some(at)));
        backup
    };
    let choices = Choices { take_name: true, ..Choices::default() };
    let after = |theirs| merge(&named("Ann", 5), &theirs, &choices).data.player.map(|own| (own.name, own.renamed));
    assert_eq!(after(named("Bea", 6)), Some(("Bea".to_owned(), true)));
    assert_eq!(after(named("Bea", 4)), Some(("Ann".to_owned(), false)));
    assert_eq!(after(named(&"x".repeat(21), 6)), Some(("Ann".to_owned(), false)));
}

#[test]
fn a_name_arrives_without_its_control_characters() {
    let mut theirs = sample();
    theirs.player.iter_mut().for_each(|player| player.name = "A\u{202e}nn\0".to_owned());
    theirs.friends[0].name = Some("B\u{7}o".to_owned());
    let choices = Choices { sign_in: true, take_name: true, ..Choices::default() };
    for ours in [Backup::default(), Backup { friends: Vec::new(), ..sample() }] {
        let data = merge(&ours, &theirs, &choices).data;
        assert_eq!((data.player.unwrap().name.as_str(), &data.friends[0].name), ("Ann", &None));
    }
}

#[test]
fn the_export_of_a_linked_device_is_the_same_players() {
    let theirs = sample();
    let player = theirs.player.clone().map(|player| Player { key: "f".repeat(64), ..player });
    let ours = Backup { player, ..Backup::default() };
    let Merged { data, report } = merge(&ours, &theirs, &Choices { sign_in: true, ..Choices::default() });
    assert_eq!((report.other_player, data.player, data.outbox), (None, ours.player, theirs.outbox));
}

#[test]
fn only_new_friends_are_written() {
    let (ours, friend) = (sample(), Friend { id: "a".repeat(16), name: None });
    let theirs = Backup { friends: vec![friend], ..Backup::default() };
    assert_eq!(Changes::between(&ours, merged(&ours, &theirs).data).written, theirs);
}

#[test]
fn the_row_of_an_earlier_ending_does_not_end_a_game_that_has_gone_on() {
    let row_at = |actions| {
        let (saved, game) = played(Mode::MergeClassic, actions);
        GameResult::of(&saved, &game)
    };
    let survives = |own_row: Option<usize>, their_row| {
        let history = own_row.map(row_at).into_iter().collect();
        let ours = Backup { history, ..holding(&played(Mode::MergeClassic, 60).0) };
        merged(&ours, &Backup { history: vec![row_at(their_row)], ..Backup::default() }).data.games == ours.games
    };
    assert!(survives(Some(60), 30) && survives(Some(30), 40) && survives(None, 30));
    assert!(!survives(None, 60) && !survives(Some(30), 90));
}

/// Pairs of devices that draw on few ids, so that they often hold one game in different states.
fn pairs() -> impl Iterator<Item = [Backup; 2]> {
    let modes = [Mode::WordDaily, Mode::MergeClassic, Mode::MergeBig];
    let stages = modes.map(|mode| [2, 5, 9].map(|actions| played(mode, actions)));
    let mut rng = Rng::new(1, "devices");
    let mut device = move || {
        let mut backup = Backup::default();
        for (index, stages) in (0..).zip(&stages) {
            // A Daily has one attempt. In the other modes, each game before the last was ended.
            let last = rng.below(3);
            for number in if index == 0 { last..=last } else { 0..=last } {
                let (saved, game) = &stages[rng.index(3)];
                let status = [Won, Lost, Playing][rng.index(if number == last { 3 } else { 2 })];
                let saved = SavedGame { id: GameId(u64::from(index * 10 + number)), status, ..saved.clone() };
                if saved.is_finished() {
                    backup.history.push(GameResult { status, ..GameResult::of(&saved, game) });
                    backup.records.push((saved.id, saved.record.clone()));
                }
                backup.games.extend((number == last).then_some(saved));
            }
        }
        backup
    };
    (0..1_000).map(move |_| [device(), device()])
}

#[test]
fn no_finished_game_is_lost_or_lowered_unannounced() {
    for [ours, theirs] in pairs() {
        let Merged { data, report } = merged(&ours, &theirs);
        let is_kept = |row: &GameResult| data.history.iter().any(|kept| kept.id == row.id && !row.is_better_than(kept));
        for row in &ours.history {
            let is_announced = report.replaced_dailies.iter().any(|conflict| conflict.ours.id == row.id);
            assert!(is_kept(row) || is_announced, "{row:?}");
        }
        assert!(theirs.history.iter().all(|row| is_kept(row) || row.mode.is_daily()));
        assert!(data.history.iter().filter(|row| row.mode.is_daily()).count() <= 1);
    }
}

#[test]
fn importing_again_changes_nothing() {
    for [ours, theirs] in pairs() {
        let once = merged(&ours, &theirs).data;
        assert_eq!(merged(&once, &theirs).data, once, "{ours:?} {theirs:?}");
    }
}

#[test]
fn finished_games_come_out_the_same_in_either_order() {
    for [first, second] in pairs() {
        assert_eq!(merged(&first, &second).data.history, merged(&second, &first).data.history);
    }
}
