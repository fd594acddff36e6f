//! Stack over many seeds. Its rules, one by one, are in src/engine/selftest/stack.rs.

use std::collections::HashSet;

use wordkiln::bots::Bot;
use wordkiln::engine::stack::{Bag, LAYOUT, Place, Stack, TILES, cells, is_vowel};
use wordkiln::engine::words::{Dictionary, Rack, Vocabulary};
use wordkiln::engine::{Action, AnyGame, Cell, Event, Events, Game, Kind, Letter, Mode, Record, Rng, Status};

fn games(seeds: u64) -> impl Iterator<Item = (Mode, u64, Stack)> {
    let game = |mode, seed| (mode, seed, Stack::of(mode, seed, &Dictionary::bundled()));
    Kind::Stack.modes().flat_map(move |mode| (1..=seeds).map(move |seed| game(mode, seed)))
}

fn all_letters(game: &Stack) -> Vec<Letter> {
    game.letters_on(&cells().collect::<Vec<_>>())
}

#[test]
fn the_solver_clears_every_deal_with_different_everyday_words() {
    let solver = Bot::named(Kind::Stack, "solver").unwrap();
    for mode in Kind::Stack.modes() {
        let dictionary = Dictionary::bundled().under(mode.newest_rules());
        for seed in (0..300).chain([u64::MAX]) {
            let AnyGame::Stack(game) = solver.play(mode, seed, Some(&dictionary)).unwrap().game else { panic!() };
            assert_eq!((game.status(), game.tiles_left()), (Status::Won, 0), "{mode} {seed}");
            let words: HashSet<_> = game.words().iter().map(|accepted| accepted.word.as_str()).collect();
            assert_eq!(words.len(), game.solution().len(), "{mode} {seed}");
            assert!(words.iter().all(|word| word.len() <= 7 && dictionary.contains(word, Vocabulary::Everyday)));
        }
    }
}

#[test]
fn dealt_letters_follow_their_bag() {
    const DEALS: u64 = 300;
    for mode in Kind::Stack.modes() {
        let (bag, mut totals) = (Bag::of(mode.spec().game.stack().unwrap().bag), [0; 26]);
        for seed in 1..=DEALS {
            let letters = all_letters(&Stack::of(mode, seed, &Dictionary::bundled()));
            let vowels = letters.iter().filter(|&&letter| is_vowel(letter)).count();
            assert!(letters.len() == TILES && vowels * 100 >= TILES * bag.vowel_percent, "{mode} {seed}");
            let rack = Rack::of(&letters);
            for letter in Letter::all() {
                assert!(is_vowel(letter) || rack.count(letter) <= bag.counts[letter.index()], "{mode} {seed} {letter}");
                totals[letter.index()] += u32::from(rack.count(letter));
            }
        }
        let per_copy = DEALS as f64 * TILES as f64 / f64::from(bag.counts.iter().sum::<u8>());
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
    for (mode, seed, mut game) in games(20) {
        while let Some(cells) = game.hint() {
            game.apply(&Action::Submit(cells), &mut Events::discarded()).unwrap();
        }
        assert_eq!(game.status(), Status::Won, "{mode} {seed}");
    }
}

/// The rule as docs/rules.md words it, on places instead of bits.
fn free_by_the_book(game: &Stack) -> Vec<Cell> {
    let has = |place: Place| cells().any(|cell| LAYOUT[cell.index()] == place && game.letter(cell).is_some());
    let is_free = |place: Place| {
        let beside = |step| has(Place { column: place.column.wrapping_add_signed(step), ..place });
        has(place) && !has(Place { layer: place.layer + 1, ..place }) && !(beside(-1) && beside(1))
    };
    cells().filter(|cell| is_free(LAYOUT[cell.index()])).collect()
}

/// Mostly words, with jumbles, tiles that may be anywhere, and every other action among them.
fn random_action(game: &Stack, rng: &mut Rng) -> Action {
    let mut free = game.free_tiles();
    rng.shuffle(&mut free);
    free.truncate(rng.index(6));
    match rng.below(16) {
        0 => Action::Shuffle,
        1 => Action::Swap(free),
        2 => Action::Hint,
        3 | 4 => Action::Submit(free),
        5 => Action::Submit((0..3).map(|_| Cell(rng.below(80) as u8)).collect()),
        _ => {
            let mut words = Vec::new();
            let rack = Rack::of(&game.letters_on(&game.free_tiles()));
            Dictionary::bundled().spell(rack, Vocabulary::Full, 5, &mut |word| words.push(word.to_vec()));
            rng.shuffle(&mut words);
            words.first().and_then(|word| game.tiles_for(word)).map_or(Action::GiveUp, Action::Submit)
        }
    }
}

#[test]
fn random_play_keeps_the_rules_and_replays_alike() {
    let (mut refusals, mut shuffles, mut dead_ends) = (0, 0, 0);
    for (mode, seed, mut game) in games(60) {
        let (mut record, mut rng) = (Record::new(mode, seed), Rng::new(seed, "player"));
        while game.status() == Status::Playing {
            let (before, action, mut events) = (game.clone(), random_action(&game, &mut rng), Events::kept());
            let (result, events) = (game.apply(&action, &mut events), events.into_vec());
            if result.is_err() {
                assert_eq!((format!("{game:?}"), events), (format!("{before:?}"), Vec::new()));
                refusals += 1;
                continue;
            }
            record.log += &action.to_string();

            let by_the_book = free_by_the_book(&game);
            assert_eq!(game.is_spread(), before.is_spread() || game.tiles_left() <= 10 || by_the_book.len() < 3);
            assert!(if game.is_spread() {
                game.free_tiles().len() == game.tiles_left()
            } else {
                game.free_tiles() == by_the_book
            });
            if let Some(Event::Shuffled { sources, .. }) = events.first() {
                assert_eq!(Rack::of(&all_letters(&game)), Rack::of(&all_letters(&before)));
                assert!(cells().all(|cell| game.letter(cell) == before.letter(sources[cell.index()])));
                shuffles += 1;
            }
            if game.faces() != before.faces() {
                assert_eq!(events.contains(&Event::DeadEnd), game.is_dead_end());
                dead_ends += u32::from(game.is_dead_end());
            }
            if let Some(cells) = game.hint() {
                assert!(
                    Dictionary::bundled()
                        .under(record.rules)
                        .contains(&game.preview(&cells).word, Vocabulary::Everyday)
                );
                assert_eq!(game.clone().apply(&Action::Submit(cells), &mut Events::discarded()), Ok(()));
            }
        }
        let AnyGame::Stack(replayed) = record.replay(Some(&Dictionary::bundled())).unwrap() else { panic!() };
        assert_eq!(format!("{replayed:?}"), format!("{game:?}"), "{mode} {seed}");
        assert!(game.score() >= 0);
    }
    assert!(refusals > 100 && shuffles > 100 && dead_ends > 20, "{refusals} {shuffles} {dead_ends}");
}
