//! Par, and what is said of a game afterwards.

use wordkiln::bots::{Bot, Played, best_line, coach, play, review};
use wordkiln::engine::word::{ANSWER_COUNT, Guess, Supply, Word, answer_at, spelling};
use wordkiln::engine::words::{Dictionary, Vocabulary};
use wordkiln::engine::{
    Action, Actions, AnyGame, Direction, Events, Game, Kind, Language, Letter, Mode, Record, Rng, Start, Status,
    WordSetup, text_board,
};
use wordkiln::jobs::{Remark, Reply};

fn played_by(bot: &str, start: Start) -> Played {
    Bot::named(start.mode.kind(), bot).unwrap().play(start, Some(&Dictionary::bundled())).unwrap()
}

fn reviewed(record: &Record) -> (Vec<Reply>, Vec<Remark>) {
    let mut replies = Vec::new();
    let remarks = review(record, Some(&Dictionary::bundled()), &mut |reply| replies.push(reply)).unwrap();
    (replies, remarks)
}

/// The position that a remark points to, and the action that was played there.
fn seek(record: &Record, remark: &Remark) -> (AnyGame, Action) {
    let mut actions = Actions::new(&record.log).map(Result::unwrap);
    let log = actions.by_ref().take(remark.position as usize).map(|action| action.to_string()).collect();
    (Record { log, ..record.clone() }.replay(Some(&Dictionary::bundled())).unwrap(), actions.next().unwrap())
}

#[test]
fn par_lines_replay_to_a_win_on_the_first_guess() {
    for mode in Kind::Word.modes() {
        for record in (1..=20).flat_map(|seed| Start::new(mode, seed).under_all_rules()).map(Record::from) {
            let par = best_line(&record.start(None).unwrap()).unwrap();
            let AnyGame::Word(end) = record.with_log(par.log).replay(None).unwrap() else { unreachable!() };
            assert_eq!((end.status(), end.guesses().len(), end.moves()), (Status::Won, 1, par.figure), "{record:?}");
        }
    }
}

fn can_climb_within(game: &AnyGame, moves: u32) -> bool {
    let wins_after = |slide| {
        let mut next = game.clone();
        next.apply(&Action::Slide(slide), &mut Events::discarded()).is_ok() && can_climb_within(&next, moves - 1)
    };
    game.status() == Status::Won || (moves > 0 && Direction::ALL.into_iter().any(wins_after))
}

#[test]
fn a_ladders_par_replays_to_a_win_and_no_line_beats_a_proved_one() {
    let mut proved = 0;
    for record in (1..=30).map(|puzzle| Record::new(Mode::MergeDaily, puzzle)) {
        let start = record.start(None).unwrap();
        let par = best_line(&start).unwrap();
        let end = record.with_log(par.log).replay(None).unwrap();
        assert_eq!((end.status(), end.moves()), (Status::Won, par.figure), "{record:?}");
        proved += u32::from(par.proved);
        assert!(!par.proved || !can_climb_within(&start, par.figure - 1), "{record:?}");
    }
    assert!(proved > 0);
}

#[test]
fn the_ladders_review_shares_its_moves_out_among_the_rungs() {
    let start = Record::new(Mode::MergeDaily, 1);
    let par = best_line(&start.start(None).unwrap()).unwrap();
    let (_, remarks) = reviewed(&start.with_log(par.log));
    let rungs: Vec<_> = remarks.iter().map(|remark| remark.played.as_str()).collect();
    assert_eq!(rungs, ["8", "16", "32", "64", "128", "256", "512"]);
    assert_eq!(remarks.iter().map(|remark| remark.figure).sum::<u32>(), par.figure);
}

#[test]
fn the_thinker_wins_and_opens_with_a_word_that_the_rack_spells() {
    let answers: Vec<_> = (0..ANSWER_COUNT).map(answer_at).collect();
    for seed in 0..40 {
        let AnyGame::Word(end) = played_by("thinker", Start::new(Mode::WordPractice, seed)).game else {
            unreachable!()
        };
        let first = end.guesses()[0].letters;
        assert_eq!(end.status(), Status::Won, "seed {seed}");
        // A decoy's dot can turn it from one word to another.
        let met_a_decoy = first.iter().any(|letter| end.decoys().contains(letter));
        assert!(met_a_decoy || answers.contains(&first), "seed {seed}");
    }
}

#[test]
fn with_a_rack_the_review_counts_the_answers_that_it_could_hide() {
    for seed in 0..30 {
        let Played { record, game } =
            played_by("greedy", Start { mode: Mode::WordPractice, rules: 2, seed, lang: Language::English });
        let rack = game.word().unwrap().rack().unwrap();
        let could_hide = |answer: &[Letter; 5]| {
            let mut decoys: Vec<_> = rack.iter().copied().filter(|letter| !answer.contains(letter)).collect();
            decoys.dedup();
            let mut cards = [&answer[..], &decoys].concat();
            cards.sort();
            cards == rack
        };
        let hidden = (0..ANSWER_COUNT).map(answer_at).filter(could_hide).count();
        assert_eq!(reviewed(&record).1[0].figure as usize, hidden, "{record:?}");
    }
}

#[test]
fn the_stack_review_leaves_out_a_word_that_was_undone() {
    let Played { record, game } = played_by("solver", Start::new(Mode::StackDaily, 1));
    let first = Action::Submit(game.stack().unwrap().solution()[0].clone());
    let words = |record: &Record| reviewed(record).1.into_iter().map(|remark| remark.played).collect::<Vec<_>>();
    assert_eq!(words(&record.with_log(format!("{first}Z{}", record.log))), words(&record));
}

/// Tries every slide, shuffle and right commit.
fn can_win_within(game: &Word, moves: u32) -> bool {
    let wanted = game.answer()[game.bar().iter().take_while(|slot| slot.letter().is_some()).count() % 5];
    let commits = game.grid().tiles().filter(|(_, tile)| tile.letter == wanted).map(|(cell, _)| Action::Commit(cell));
    let slides = Direction::ALL.into_iter().filter(|_| game.moves() < moves).map(Action::Slide);
    game.status() == Status::Won
        || commits.chain(slides).chain([Action::Shuffle]).any(|action| {
            let mut next = game.clone();
            next.apply(&action, &mut Events::discarded()).is_ok() && can_win_within(&next, moves)
        })
}

/// A whole game is too long to search exhaustively, so these start with all but two of the tiles that they need.
#[test]
fn no_line_at_all_beats_a_proved_par() {
    let mut proved = 0;
    for start in (0..60).flat_map(|seed| Start::new(Mode::WordPractice, seed).under_all_rules()) {
        let seed = start.seed;
        let (answer, board) = (spelling("crane").unwrap(), text_board::letters("c c r r / a a . . / n . e ."));
        let decoys = "xz".chars().filter_map(Letter::from_char).collect();
        let start =
            Word::from_position(WordSetup::STANDARD, Supply::new(start, answer, decoys), board, Rng::new(seed, "par"));
        let par = best_line(&AnyGame::Word(Box::new(start.clone()))).unwrap();
        if par.proved && par.figure <= 5 {
            proved += 1;
            assert!(can_win_within(&start, par.figure) && !can_win_within(&start, par.figure - 1), "seed {seed}");
        }
    }
    assert!(proved > 40, "{proved}");
}

#[test]
fn the_word_review_narrows_the_answers_and_never_loses_the_real_one() {
    let mut first_guesses = Vec::new();
    for seed in 0..100 {
        let Played { record, game: AnyGame::Word(end) } =
            played_by("greedy", Start { mode: Mode::WordPractice, rules: 1, seed, lang: Language::English })
        else {
            unreachable!()
        };
        let (_, remarks) = reviewed(&record);
        assert_eq!(remarks.len(), end.guesses().len());
        assert!(remarks.is_sorted_by(|earlier, later| earlier.figure >= later.figure));
        for (index, remark) in remarks.iter().enumerate() {
            let agrees = |word| end.guesses()[..index].iter().all(|seen| Guess::marked(seen.letters, word) == *seen);
            let by_marks_alone = (0..ANSWER_COUNT).map(answer_at).filter(|&word| agrees(word)).count();
            assert!((1..=by_marks_alone).contains(&(remark.figure as usize)), "{record:?}");
            assert!(agrees(spelling(&remark.better).unwrap()));
            assert!(remark.figure > 1 || remark.better == Letter::spell(&end.answer()), "{record:?}");
            assert_eq!(remark.played, Letter::spell(&end.guesses()[index].letters));
            assert!(
                matches!(seek(&record, remark), (AnyGame::Word(at), Action::Commit(_)) if at.guesses().len() == index)
            );
        }
        first_guesses.push((remarks[0].figure, remarks[0].better == Letter::spell(&end.answer())));
    }
    let percent_right = |fitted: std::ops::Range<u32>| {
        let guesses: Vec<_> = first_guesses.iter().filter(|(figure, _)| fitted.contains(figure)).collect();
        100 * guesses.iter().filter(|(_, right)| *right).count() / guesses.len()
    };
    // A blind pick among ten or more is right one time in ten at best. Early on, only peeking could do well.
    assert!(percent_right(10..100) > 30 && percent_right(300..u32::MAX) < 20, "{first_guesses:?}");
}

#[test]
fn the_merge_review_charts_the_game_and_names_its_three_costliest_moves() {
    let Played { record, game } = played_by("fixed", Start::new(Mode::MergeClassic, 1));
    let (replies, remarks) = reviewed(&record);
    let [Reply::Chart(points), progress @ ..] = &replies[..] else { panic!("no chart") };
    assert_eq!((points.len(), &points[0][..2]), (101, &[0, 0][..]));
    assert_eq!(points[100][..2], [game.moves(), game.score() as u32]);
    assert!(
        progress.is_sorted_by(|one, other| matches!((one, other), (Reply::Progress(a), Reply::Progress(b)) if a < b))
    );
    assert_eq!(progress.last(), Some(&Reply::Progress(100)));
    assert!(remarks.len() == 3 && remarks.is_sorted_by(|one, other| one.figure >= other.figure));
    for remark in &remarks {
        let (mut at, played) = seek(&record, remark);
        assert_eq!((at.moves() + 1, played.to_string()), (remark.turn, remark.played.clone()));
        assert!(remark.better != remark.played && (1..=1_000).contains(&remark.figure));
        at.apply(&Actions::new(&remark.better).next().unwrap().unwrap(), &mut Events::discarded()).unwrap();
    }
}

#[test]
fn the_merge_review_finds_a_planted_blunder_unless_it_was_undone() {
    let (mut record, mut game) =
        (Record::new(Mode::MergeClassic, 1), Record::new(Mode::MergeClassic, 1).start(None).unwrap());
    let good = play((&record).into(), None, |_| coach::player(1_000)).unwrap().record.log;
    // Good play until some slide would be dreadful.
    let blunder = Actions::new(&good).map(Result::unwrap).find_map(|action| {
        game.apply(&action, &mut Events::discarded()).unwrap();
        record.log += &action.to_string();
        let AnyGame::Merge(merge) = &game else { unreachable!() };
        let advice = coach::advise(merge.grid(), 1_000)?;
        Direction::ALL.into_iter().find(|&slide| merge.grid().can_slide(slide) && advice.cost(slide) > 0.2)
    });
    let position = record.log.len() as u32;
    record.log += &Action::Slide(blunder.unwrap()).to_string();
    assert_eq!(reviewed(&record).1[0].position, position);
    record.log += "Z";
    assert!(reviewed(&record).1.iter().all(|remark| remark.position < position));
}

#[test]
fn a_game_with_no_action_has_nothing_to_review() {
    for mode in Mode::all() {
        assert_eq!(reviewed(&Record::new(mode, 1)).1, []);
    }
}

#[test]
fn the_stack_review_offers_an_everyday_word_that_was_there_and_scores_no_less() {
    for seed in 0..5 {
        let Played { record, game } = played_by("solver", Start::new(Mode::StackNormal, seed));
        let (_, remarks) = reviewed(&record);
        assert_eq!(remarks.len(), game.moves() as usize);
        assert!(remarks.iter().any(|remark| remark.better != remark.played));
        for remark in &remarks {
            let (AnyGame::Stack(at), Action::Submit(played)) = seek(&record, remark) else { panic!("{remark:?}") };
            let better =
                at.tiles_for(&remark.better.chars().filter_map(Letter::from_char).collect::<Vec<_>>()).unwrap();
            assert!(Dictionary::bundled().under(record.rules).contains(&remark.better, Vocabulary::Everyday));
            assert_eq!(
                (at.preview(&played).word, at.preview(&better).breakdown.rarity()),
                (remark.played.clone(), remark.figure)
            );
            assert!(remark.figure >= at.preview(&played).breakdown.rarity());
        }
    }
}
