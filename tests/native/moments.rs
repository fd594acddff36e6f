//! The planner, its par, and the turns that a review names.

use wordkiln::bots::{Bot, best_line, moments, par, planner, play};
use wordkiln::engine::word::{Word, spelling};
use wordkiln::engine::{Action, Actions, Events, Letter, Mode, Record, Start, Status};
use wordkiln::formats::{Par, Performance};
use wordkiln::jobs::{Moment, Slip};

fn played_by(bot: &str, start: Start) -> Record {
    Bot::named(start.mode.kind(), bot).unwrap().play(start, None).unwrap().record
}

#[test]
fn the_planner_wins_and_some_of_its_own_games_beat_par() {
    let (mut wins, mut under, mut over) = (0, 0, 0);
    for start in (1..=28).map(|puzzle| Start::new(Mode::WordDaily, puzzle)) {
        let par = par(start, None).unwrap();
        assert!(matches!(par, Par::Planner { .. }));
        for run in 100..105 {
            let end = play(start, None, |game| planner(game.word().unwrap(), run)).unwrap().game;
            let result =
                Performance::Solved { guesses: end.word().unwrap().guesses().len() as u32, moves: end.moves() };
            wins += u32::from(end.status() == Status::Won);
            under += u32::from(result.beats(par.performance()));
            over += u32::from(par.performance().beats(result));
        }
    }
    assert!(wins >= 133 && under > 25 && over > 25, "{wins} wins, {under} under par, {over} over");
}

#[test]
fn the_planner_does_not_know_the_answer() {
    let is_right_at_once = |&puzzle: &u64| {
        let end = played_by("planner", Start::new(Mode::WordDaily, puzzle)).replay(None).unwrap();
        end.word().unwrap().guesses().len() == 1
    };
    assert!((5..40).contains(&(1..=140).filter(is_right_at_once).count()));
}

#[test]
fn a_careless_game_has_up_to_three_moments_and_each_better_action_is_legal_there() {
    let (mut slides, mut letters) = (0, 0);
    for (mode, bot) in [(Mode::WordDaily, "fixed"), (Mode::WordDaily, "thinker"), (Mode::MergeDaily, "fixed")] {
        for record in (1..=4).map(|puzzle| played_by(bot, Start::new(mode, puzzle))) {
            let moments = moments(&record).unwrap();
            assert!(moments.len() <= 3);
            for Moment { position, slip, better, .. } in moments {
                let (before, rest) = record.log.split_at(position as usize);
                let mut game = record.with_log(before).replay(None).unwrap();
                match slip {
                    Slip::Slide { played, moves } => {
                        assert!(rest.starts_with(&played) && played != better && moves > 0, "{record:?}");
                        slides += 1;
                    }
                    Slip::Letter { word, .. } => {
                        let (rack, word) = (game.word().unwrap().rack().unwrap(), spelling(&word).unwrap());
                        assert!(word.iter().all(|letter| rack.contains(letter)), "{}", Letter::spell(&word));
                        assert!(matches!(Actions::new(rest).next(), Some(Ok(Action::Commit(_)))));
                        letters += 1;
                    }
                }
                game.apply(&Actions::new(&better).next().unwrap().unwrap(), &mut Events::discarded()).unwrap();
            }
        }
    }
    assert!(slides >= 8 && letters >= 4, "{slides} slides, {letters} letters");
}

#[test]
fn no_letter_of_a_perfect_game_is_blamed() {
    for start in (1..=7).map(|puzzle| Start::new(Mode::WordDaily, puzzle)) {
        let line = best_line(&Record::from(start).start(None).unwrap()).unwrap();
        let moments = moments(&Record::from(start).with_log(line.log)).unwrap();
        assert!(
            moments.iter().all(|moment| matches!(moment.slip, Slip::Slide { .. })),
            "{}",
            Letter::spell(&Word::of(start).answer())
        );
    }
}

#[test]
fn the_last_chance_of_a_lost_word_is_just_before_the_first_wrong_letter_of_its_last_guess() {
    let games = (1..=30).map(|puzzle| played_by("fixed", Start::new(Mode::WordDaily, puzzle)));
    let mut wrong_letters = 0;
    for record in games.filter(|record| record.replay(None).unwrap().status() == Status::Lost) {
        let actions: Vec<_> = Actions::new(&record.log).flatten().collect();
        let is_spoilt = |count: usize| {
            let game = record.with_log(actions[..count].iter().map(Action::to_string).collect::<String>());
            let word = game.replay(None).unwrap().word().unwrap().clone();
            (0..5).any(|place| word.bar()[place].letter().is_some_and(|letter| letter != word.answer()[place]))
        };
        let chance = record.last_chance().unwrap();
        assert!(!is_spoilt(chance) && (chance + 1..actions.len()).all(is_spoilt));
        wrong_letters += usize::from(chance + 1 < actions.len());
    }
    assert!(wrong_letters > 5, "{wrong_letters}");
    assert_eq!(played_by("fixed", Start::new(Mode::MergeDaily, 1)).last_chance(), None);
}
