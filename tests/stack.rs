//! Stack over many seeds. Its rules, one by one, are in src/engine/selftest.

use std::collections::HashSet;

use wordkiln::bots::Bot;
use wordkiln::engine::stack::{Bag, MOST_TILES, Place, Stack, is_vowel};
use wordkiln::engine::words::{Dictionary, Rack, Vocabulary};
use wordkiln::engine::{Action, AnyGame, Cell, Event, Events, Game, Kind, Letter, Record, Rng, Start, Status};

/// Each mode, under each of its rules.
fn starts(seed: u64) -> impl Iterator<Item = Start> {
    Kind::Stack.modes().flat_map(move |mode| Start::new(mode, seed).under_all_rules())
}

fn games(seeds: u64) -> impl Iterator<Item = (Start, Stack)> {
    (1..=seeds).flat_map(starts).map(|start| (start, Stack::of(start, &Dictionary::bundled())))
}

fn all_letters(game: &Stack) -> Vec<Letter> {
    game.letters_on(&game.remaining())
}

#[test]
fn the_solver_clears_every_deal_with_different_everyday_words() {
    let (dictionary, solver) = (Dictionary::bundled(), Bot::named(Kind::Stack, "solver").unwrap());
    for start in (0..300).chain([u64::MAX]).flat_map(starts) {
        let AnyGame::Stack(game) = solver.play(start, Some(&dictionary)).unwrap().game else { panic!() };
        assert_eq!((game.status(), game.tiles_left()), (Status::Won, 0), "{start:?}");
        let words: HashSet<_> = game.words().iter().map(|accepted| accepted.word.as_str()).collect();
        assert_eq!(words.len(), game.solution().len(), "{start:?}");
        assert!(words.iter().all(|word| word.len() <= 7 && game.dictionary().contains(word, Vocabulary::Everyday)));
    }
}

#[test]
fn dealt_letters_follow_their_bag() {
    const DEALS: u64 = 300;
    // On the Daily's forty tiles, the vowel floor bites more often.
    for start @ Start { mode, .. } in starts(0).filter(|start| !start.mode.is_daily()) {
        let (bag, mut totals) = (Bag::of(mode.spec().game.stack().unwrap().bag), [0; 26]);
        for seed in 1..=DEALS {
            let letters = all_letters(&Stack::of(Start { seed, ..start }, &Dictionary::bundled()));
            let vowels = letters.iter().filter(|&&letter| is_vowel(letter)).count();
            assert!(letters.len() == MOST_TILES && vowels * 100 >= MOST_TILES * bag.vowel_percent, "{mode} {seed}");
            let rack = Rack::of(&letters);
            for letter in Letter::all() {
                assert!(is_vowel(letter) || rack.count(letter) <= bag.counts[letter.index()], "{mode} {seed} {letter}");
                totals[letter.index()] += u32::from(rack.count(letter));
            }
        }
        let per_copy = DEALS as f64 * MOST_TILES as f64 / f64::from(bag.counts.iter().sum::<u8>());
        for letter in Letter::all() {
            let (found, expected) =
                (f64::from(totals[letter.index()]), per_copy * f64::from(bag.counts[letter.index()]));
            // Four standard deviations, for a letter of which the bag has one.
            assert!((found - expected).abs() <= expected * 0.1, "{mode} {letter}: {found} against {expected}");
        }
    }
}

#[test]
fn following_the_hints_clears_the_pile() {
    for (start, mut game) in games(20) {
        while let Some(cells) = game.hint() {
            game.apply(&Action::Submit(cells), &mut Events::discarded()).unwrap();
        }
        assert_eq!(game.status(), Status::Won, "{start:?}");
    }
}

/// The rule as docs/reference/rules.md words it, on places instead of bits.
fn free_by_the_book(game: &Stack) -> Vec<Cell> {
    let (places, cells) = (game.layout().places(), || game.layout().cells());
    let has = |place: Place| cells().any(|cell| places[cell.index()] == place && game.letter(cell).is_some());
    let is_free = |place: Place| {
        let beside = |step| has(Place { column: place.column.wrapping_add_signed(step), ..place });
        has(place) && !has(Place { layer: place.layer + 1, ..place }) && !(beside(-1) && beside(1))
    };
    cells().filter(|cell| is_free(places[cell.index()])).collect()
}

/// Mostly words, with jumbles, tiles that may be anywhere, and every other action among them.
fn random_action(game: &Stack, rng: &mut Rng) -> Action {
    let mut free = game.free_tiles();
    rng.shuffle(&mut free);
    free.truncate(rng.index(6));
    match rng.below(17) {
        0 => Action::Shuffle,
        1 => Action::Swap(free),
        2 => Action::Hint,
        3 | 4 => Action::Submit(free),
        5 => Action::Submit((0..3).map(|_| Cell(rng.below(80) as u8)).collect()),
        6 => Action::Undo,
        _ => {
            let mut words = Vec::new();
            let rack = Rack::of(&game.letters_on(&game.free_tiles()));
            game.dictionary().spell(rack, Vocabulary::Full, 5, &mut |word| words.push(word.to_vec()));
            rng.shuffle(&mut words);
            words.first().and_then(|word| game.tiles_for(word)).map_or(Action::GiveUp, Action::Submit)
        }
    }
}

#[test]
fn random_play_keeps_the_rules_and_replays_alike() {
    let (mut refusals, mut shuffles, mut dead_ends) = (0, 0, 0);
    for (start, mut game) in games(40) {
        let (mut record, mut rng) = (Record::from(start), Rng::new(start.seed, "player"));
        while game.status() == Status::Playing {
            let (before, action, mut events) = (game.clone(), random_action(&game, &mut rng), Events::kept());
            let (result, events) = (game.apply(&action, &mut events), events.into_vec());
            if result.is_err() {
                assert_eq!((format!("{game:?}"), events), (format!("{before:?}"), Vec::new()));
                refusals += 1;
                continue;
            }
            record.log += &action.to_string();

            let (by_the_book, spreads_at) = (free_by_the_book(&game), if start.rules == 1 { 10 } else { 15 });
            assert!(
                action == Action::Undo
                    || game.is_spread()
                        == (before.is_spread() || game.tiles_left() <= spreads_at || by_the_book.len() < 3)
            );
            assert!(if game.is_spread() {
                game.free_tiles().len() == game.tiles_left()
            } else {
                game.free_tiles() == by_the_book
            });
            if let Some(Event::Shuffled { sources, .. }) = events.first() {
                assert_eq!(Rack::of(&all_letters(&game)), Rack::of(&all_letters(&before)));
                assert!(game.layout().cells().all(|cell| game.letter(cell) == before.letter(sources[cell.index()])));
                shuffles += 1;
            }
            if game.faces() != before.faces() && action != Action::Undo {
                assert_eq!(events.contains(&Event::DeadEnd), game.is_dead_end());
                dead_ends += u32::from(game.is_dead_end());
            }
            if let Some(cells) = game.hint() {
                assert!(game.dictionary().contains(&game.preview(&cells).word, Vocabulary::Everyday));
                assert_eq!(game.clone().apply(&Action::Submit(cells), &mut Events::discarded()), Ok(()));
            }
        }
        let AnyGame::Stack(replayed) = record.replay(Some(&Dictionary::bundled())).unwrap() else { panic!() };
        assert_eq!(format!("{replayed:?}"), format!("{game:?}"), "{start:?}");
        assert!(game.score() >= 0);
    }
    assert!(refusals > 100 && shuffles > 100 && dead_ends > 20, "{refusals} {shuffles} {dead_ends}");
}

/// Plays at random under the newest rules, and shows `visit` each legal action with the games before and after it.
fn wander(seeds: u64, mut visit: impl FnMut(&Stack, &Action, &Stack)) {
    for (start, mut game) in games(seeds).filter(|(start, _)| start.rules == start.mode.newest_rules()) {
        let mut rng = Rng::new(start.seed, "wander");
        while game.status() == Status::Playing {
            let (before, action) = (game.clone(), random_action(&game, &mut rng));
            if game.apply(&action, &mut Events::discarded()).is_ok() {
                visit(&before, &action, &game);
            }
        }
    }
}

#[test]
fn undo_restores_the_pile() {
    let look = |game: &Stack| {
        let totals = (game.score(), game.words().to_vec(), game.longest_run());
        (game.faces(), game.free_tiles(), game.is_spread(), game.hint(), totals)
    };
    let mut undone = 0;
    wander(15, |before, action, after| {
        let mut back = after.clone();
        if after.moves() > before.moves() && back.apply(&Action::Undo, &mut Events::discarded()).is_ok() {
            assert_eq!((look(&back), back.combo()), (look(before), 1), "{action}");
            undone += 1;
        }
    });
    assert!(undone > 300, "{undone}");
}

/// Tries every way to split the sorted letters into groups, each an everyday word in some order.
fn splits_into_words(letters: &[Letter], sorted_words: &HashSet<Vec<Letter>>) -> bool {
    let group =
        |set: usize| (0..letters.len()).filter(|place| set >> place & 1 == 1).map(|place| letters[place]).collect();
    let all = (1 << letters.len()) - 1;
    let words: Vec<usize> = (1..=all).filter(|&set| sorted_words.contains::<Vec<_>>(&group(set))).collect();
    let mut is_spelled = vec![false; all + 1];
    is_spelled[0] = true;
    for set in 0..all {
        if is_spelled[set] {
            words.iter().filter(|&word| word & set == 0).for_each(|word| is_spelled[word | set] = true);
        }
    }
    is_spelled[all]
}

#[test]
fn the_lamp_agrees_with_brute_force() {
    let sorted = |mut letters: Vec<Letter>| {
        letters.sort();
        letters
    };
    let mut words = HashSet::new();
    let any_letters = Rack::of(&Letter::all().collect::<Vec<_>>().repeat(9));
    Dictionary::bundled().spell(any_letters, Vocabulary::Everyday, usize::MAX, &mut |word| {
        words.insert(sorted(word.to_vec()));
    });
    let mut seen = [0; 2];
    wander(40, |_, _, game| {
        let is_due = game.is_spread() && game.status() == Status::Playing;
        assert_eq!(game.lamp(), is_due.then(|| splits_into_words(&sorted(all_letters(game)), &words)));
        game.lamp().inspect(|&is_lit| seen[usize::from(is_lit)] += 1);
    });
    assert!(seen.iter().all(|&count| count > 100), "{seen:?}");
}
