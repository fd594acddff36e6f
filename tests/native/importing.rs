//! Two devices' data as one.

use wordkiln::engine::Status::{self, Lost, Playing, Won};
use wordkiln::engine::{Day, Language, Mode, Rng};
use wordkiln::formats::import::{Changes, Choices, ImportReport, combine};
use wordkiln::formats::{Backup, Friend, GameId, GameResult, Origin, Player, Results, SavedGame, Settings};

use crate::inputs::export::sample;
use crate::inputs::played;

const TODAY: Day = Day(359);

struct Combined {
    data: Backup,
    report: ImportReport,
}

/// What a device holds once it has stored the changes.
fn merged_choosing(ours: &Backup, theirs: &Backup, choices: &Choices) -> Combined {
    let outcome = combine(ours, theirs.clone(), choices, TODAY);
    let Changes { player, settings, friends, games, removed_games, results, posts, .. } = outcome.changes;
    let is_kept = |own: &&SavedGame| !removed_games.contains(own) && games.iter().all(|game| game.slot() != own.slot());
    let data = Backup {
        player: player.or(ours.player.clone()),
        settings: settings.or(ours.settings),
        friends: [ours.friends.clone(), friends].concat(),
        games: ours.games.iter().filter(is_kept).chain(&games).cloned().collect(),
        results: ours.results.with_own(results),
        records: ours.records.clone(),
        outbox: [ours.outbox.clone(), posts].concat(),
    };
    Combined { data, report: outcome.report }
}

fn game(mode: Mode, id: u64, actions: usize, status: Status) -> SavedGame {
    SavedGame { id: GameId(id), status, ..played(mode, actions).0 }
}

fn holding(game: &SavedGame) -> Backup {
    Backup { games: vec![game.clone()], ..Backup::default() }
}

fn merged(ours: &Backup, theirs: &Backup) -> Combined {
    merged_choosing(ours, theirs, &Choices::default())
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
    // The earlier attempt, the later one, and whether each stands.
    let cases = [
        (Won, Won, (true, false)),
        (Lost, Lost, (true, false)),
        (Won, Lost, (true, false)),
        (Lost, Won, (true, false)),
        (Playing, Won, (false, true)),
        (Lost, Playing, (true, false)),
    ];
    let (saved, end) = played(Mode::WordDaily, 5);
    let attempt = |id, status| GameResult { id: GameId(id), status, ..GameResult::of(&saved, &end) };
    let standing = |results: [GameResult; 2]| {
        Results::from_iter(results).attempt(Mode::WordDaily, Language::English, TODAY).cloned()
    };
    for (earlier, later, expected) in cases {
        let [earlier, later] = [attempt(1, earlier), attempt(2, later)];
        let stands = standing([later.clone(), earlier.clone()]);
        assert_eq!((stands == Some(earlier), stands == Some(later)), expected);
    }
    // One attempt, carried on on two devices.
    assert_eq!(standing([attempt(1, Won), GameResult { moves: 9, ..attempt(1, Playing) }]), Some(attempt(1, Won)));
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
    let Combined { data, report } = merged(&ours, &theirs);
    assert_eq!((&data, report.conflicts.len(), report.settings_differ), (&ours, 1, true));
    let all = Choices { take_settings: true, take_games: vec![theirs.games[0].id], ..Choices::default() };
    assert_eq!(merged_choosing(&ours, &theirs, &all).data, theirs);
}

#[test]
fn a_newer_name_arrives_to_be_checked_and_an_older_or_hopeless_one_does_not() {
    let named = |name: &str, at| {
        let mut backup = sample();
        backup.player.iter_mut().for_each(|player| (player.name, player.named_at) = (name.to_owned(), Some(at)));
        backup
    };
    let choices = Choices { take_name: true, ..Choices::default() };
    let after =
        |theirs| merged_choosing(&named("Ann", 5), &theirs, &choices).data.player.map(|own| (own.name, own.renamed));
    let unsent = |former: &str| {
        let mut backup = named(former, 0);
        backup.player.iter_mut().for_each(|player| player.rename("Bea", Some(6)));
        backup
    };
    assert_eq!(after(unsent("Ann")), Some(("Bea".to_owned(), true)));
    assert_eq!(after(unsent("Cy")), Some(("Ann".to_owned(), false)));
    // The server has had this one, and may have a later.
    assert_eq!(after(named("Bea", 6)), Some(("Bea".to_owned(), false)));
    assert_eq!(after(named("Bea", 4)), Some(("Ann".to_owned(), false)));
    assert_eq!(after(named(&"x".repeat(21), 6)), Some(("Ann".to_owned(), false)));
}

#[test]
fn a_name_arrives_without_its_control_characters() {
    let mut theirs = sample();
    theirs.player.iter_mut().for_each(|player| (player.name, player.named_at) = ("A\u{202e}nn\0".to_owned(), Some(1)));
    theirs.friends[0].name = Some("B\u{7}o".to_owned());
    let choices = Choices { sign_in: true, take_name: true, ..Choices::default() };
    for ours in [Backup::default(), Backup { friends: Vec::new(), ..sample() }] {
        let data = merged_choosing(&ours, &theirs, &choices).data;
        assert_eq!((data.player.unwrap().name.as_str(), &data.friends[0].name), ("Ann", &None));
    }
}

#[test]
fn the_export_of_a_linked_device_is_the_same_players() {
    let theirs = sample();
    let player = theirs.player.clone().map(|player| Player { key: "f".repeat(64), ..player });
    let ours = Backup { player, ..Backup::default() };
    let Combined { data, report } = merged_choosing(&ours, &theirs, &Choices { sign_in: true, ..Choices::default() });
    assert_eq!((report.other_player, data.player, data.outbox), (None, ours.player, theirs.outbox));
}

#[test]
fn only_new_friends_are_written() {
    let (ours, friend) = (sample(), Friend { id: "a".repeat(16), name: None });
    let theirs = Backup { friends: vec![friend], ..Backup::default() };
    let Changes { friends, .. } = combine(&ours, theirs.clone(), &Choices::default(), TODAY).changes;
    assert_eq!(friends, theirs.friends);
}

#[test]
fn the_row_of_an_earlier_ending_does_not_end_a_game_that_has_gone_on() {
    let row_at = |actions| {
        let (saved, game) = played(Mode::MergeClassic, actions);
        GameResult::of(&saved, &game)
    };
    let survives = |own_row: Option<usize>, their_row| {
        let history = own_row.map(row_at).into_iter().collect();
        let ours = Backup { results: history, ..holding(&played(Mode::MergeClassic, 60).0) };
        merged(&ours, &Backup { results: [row_at(their_row)].into_iter().collect(), ..Backup::default() }).data.games
            == ours.games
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
                    backup.results = backup.results.with([GameResult { status, ..GameResult::of(&saved, game) }]);
                    backup.records.push((saved.id, saved.record.clone()));
                }
                let is_saved = number == last && !(saved.is_daily_attempt() && saved.is_finished());
                backup.games.extend(is_saved.then_some(saved));
            }
        }
        backup
    };
    (0..1_000).map(move |_| [device(), device()])
}

#[test]
fn no_finished_game_is_lost_or_lowered_unannounced() {
    for [ours, theirs] in pairs() {
        let Combined { data, report } = merged(&ours, &theirs);
        let kept = |row: &GameResult| data.results.find(row.id).unwrap();
        let is_kept = |row: &GameResult| !row.stands_over(&GameResult { origin: row.origin, ..kept(row).clone() });
        assert!(ours.results.iter().chain(&*theirs.results).all(is_kept));
        for row in ours.results.iter().filter(|row| row.is_attempt() && !kept(row).is_attempt()) {
            assert!(report.replaced_dailies.iter().any(|replacement| replacement.ours == *row), "{row:?}");
        }
        assert!(data.results.attempts(Mode::WordDaily).len() <= 1);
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
        assert_eq!(merged(&first, &second).data.results, merged(&second, &first).data.results);
    }
}
