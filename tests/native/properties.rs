//! What must hold of every game, tried on many seeded ones.

use wordkiln::bots::Bot;
use wordkiln::engine::word::{Tile, Word};
use wordkiln::engine::words::{Dictionary, Rack};
use wordkiln::engine::{
    Action, AnyGame, Cell, Direction, Event, Events, Grid, Kind, Letter, Mode, Record, Rng, Start, StateLine, Status,
};
use wordkiln::engine::{Face, Number};

use crate::random;

const TRIES_A_GAME: usize = 600;

struct Attempt<'a> {
    before: &'a AnyGame,
    action: Action,
    legal: bool,
    events: Vec<Event>,
    after: &'a AnyGame,
    /// The legal actions so far, this one included.
    record: &'a Record,
}

/// Tries random actions on `games` games of each of a kind's modes, shared out among their rules versions, and gives
/// the last position of each.
fn wander(kind: Kind, games: u64, mut visit: impl FnMut(Attempt)) -> Vec<(Record, AnyGame)> {
    let mut rng = Rng::new(0, "wander");
    let play = |(mode, seed): (Mode, u64)| {
        let mut record =
            Record { rules: mode.rules().cycle().nth(seed as usize / 2).unwrap(), ..Record::new(mode, seed) };
        let mut game = record.start(Some(&Dictionary::bundled())).unwrap();
        for _ in 0..TRIES_A_GAME {
            let (before, mut events) = (game.clone(), Events::kept());
            let action = match &game {
                // Random tiles hardly ever spell a word.
                AnyGame::Stack(stack) if rng.below(20) == 0 => Action::Submit(stack.hint().unwrap_or_default()),
                // Only a player who commits at once ever empties the board.
                AnyGame::Word(word) if seed % 2 == 0 => match word.grid().tiles().find(|(_, tile)| tile.charged) {
                    Some((cell, _)) => Action::Commit(cell),
                    None => random::action(&mut rng),
                },
                _ => random::action(&mut rng),
            };
            // Word would seldom get past its opening.
            if action == Action::GiveUp && game.word().is_some() && rng.below(50) > 0 {
                continue;
            }
            let legal = game.apply(&action, &mut events).is_ok();
            if legal {
                record.log += &action.to_string();
            }
            visit(Attempt { before: &before, action, legal, events: events.into_vec(), after: &game, record: &record });
        }
        (record, game)
    };
    kind.modes().flat_map(|mode| (0..games).map(move |seed| (mode, seed))).map(play).collect()
}

fn play(game: &AnyGame, action: Action) -> Option<AnyGame> {
    let mut game = game.clone();
    game.apply(&action, &mut Events::discarded()).ok().map(|()| game)
}

/// All of a game, its random state too.
fn inside(game: &AnyGame) -> String {
    format!("{game:?}")
}

fn sum(grid: &Grid<Number>) -> u32 {
    grid.tiles().map(|(_, tile)| tile.value()).sum()
}

#[test]
fn replay_equals_play() {
    for (record, played) in Kind::ALL.into_iter().flat_map(|kind| wander(kind, 20, |_| {})) {
        let stored: Record = serde_json::from_str(&serde_json::to_string(&record).unwrap()).unwrap();
        assert_eq!(inside(&stored.replay(Some(&Dictionary::bundled())).unwrap()), inside(&played), "{record:?}");
    }
}

#[test]
fn an_illegal_action_changes_nothing() {
    for kind in Kind::ALL {
        let mut refused = 0;
        wander(kind, 5, |Attempt { before, action, legal, events, after, record }| {
            if !legal {
                refused += 1;
                assert!(events.is_empty() && inside(before) == inside(after), "{action} after {record:?}");
            }
        });
        assert!(refused > 1_000);
    }
}

#[test]
fn a_sliding_game_goes_on_exactly_while_a_slide_is_legal() {
    let (mut rescues, mut refills, mut losses) = (0, 0, 0);
    for kind in [Kind::Word, Kind::Merge] {
        wander(kind, 150, |Attempt { action, events, after, record, .. }| {
            let can_slide = || Direction::ALL.into_iter().any(|slide| play(after, Action::Slide(slide)).is_some());
            assert_eq!(after.status() == Status::Playing, can_slide(), "{record:?}");
            if events.contains(&Event::Ended(Status::Lost)) {
                losses += 1;
                match after {
                    AnyGame::Word(word) => {
                        assert!(action == Action::GiveUp || word.guesses().len() == usize::from(word.guess_limit()))
                    }
                    AnyGame::Merge(merge) => assert!(
                        Some(after.moves()) == merge.setup().move_limit
                            || !Direction::ALL.iter().any(|&way| merge.grid().can_slide(way))
                    ),
                    AnyGame::Stack(_) => unreachable!(),
                }
            }
            let is_refill = |event| matches!((&action, event), (Action::Commit(_), &Event::Spawned(_)));
            refills += usize::from(events.iter().any(is_refill));
            rescues += events.iter().filter(|event| matches!(event, Event::Shuffled { rescue: true, .. })).count();
        });
    }
    assert!(rescues > 100 && refills > 0 && losses > 100, "{rescues} rescues, {refills} refills, {losses} losses");
}

#[test]
fn a_word_board_holds_only_live_letters_of_its_game() {
    wander(Kind::Word, 100, |Attempt { after, record, .. }| {
        let AnyGame::Word(word) = after else { unreachable!() };
        for (_, tile) in word.grid().tiles() {
            assert!(word.answer().contains(&tile.letter) || word.decoys().contains(&tile.letter), "{record:?}");
            assert!(!word.knowledge(tile.letter).is_exhausted(), "{record:?}");
        }
    });
}

#[test]
fn a_post_never_moves_and_no_tile_passes_one() {
    let mut moves_beside_posts = 0;
    wander(Kind::Word, 100, |Attempt { before, events, after, record, .. }| {
        let posts = |game: &AnyGame| game.faces().iter().map(|&face| face == Some(Face::Post)).collect::<Vec<_>>();
        let is_post = posts(before);
        assert_eq!(posts(after), is_post, "{record:?}");
        for event in events {
            if let Event::Moved { from, to } | Event::Merged { from, to } = event {
                let (first, last) = (from.index().min(to.index()), from.index().max(to.index()));
                let mut way = (first..=last).step_by(if last - first < 4 { 1 } else { 4 });
                assert!(way.all(|cell| !is_post[cell]), "{record:?}");
                moves_beside_posts += usize::from(is_post.contains(&true));
            }
        }
    });
    assert!(moves_beside_posts > 5_000, "{moves_beside_posts}");
}

#[test]
fn the_rack_always_spells_the_answer() {
    for start in Kind::Word.modes().flat_map(|mode| (1..=400).map(move |seed| Start::new(mode, seed))) {
        let game = Word::of(start);
        assert!(Rack::of(game.rack().unwrap()).without(&game.answer()).is_some(), "{start:?}");
    }
}

/// The letter of a slide's new tile, wherever a free reshuffle may have put it.
fn new_letter(before: &AnyGame, direction: Direction, after: &AnyGame) -> Letter {
    let mut slid = *before.word().unwrap().grid();
    slid.slide(direction, &mut Events::discarded(), |_| {});
    let count = |grid: &Grid<Tile>, letter| grid.tiles().filter(|(_, tile)| tile.letter == letter).count();
    Letter::all().find(|&letter| count(after.word().unwrap().grid(), letter) > count(&slid, letter)).unwrap()
}

#[test]
fn the_letter_shown_as_next_is_the_one_that_comes() {
    let mut slides = 0;
    wander(Kind::Word, 100, |Attempt { before, action, legal, after, record, .. }| {
        if let (true, Action::Slide(direction), Some(next)) = (legal, action, before.word().unwrap().next_letter()) {
            assert_eq!(new_letter(before, direction, after), next, "{record:?}");
            slides += 1;
        }
    });
    assert!(slides > 5_000, "{slides}");
}

#[test]
fn every_run_of_the_deck_deals_each_live_card_once() {
    let (mut owed, mut runs, mut skipped) = (Vec::new(), 0, 0);
    wander(Kind::Word, 100, |Attempt { before, action, legal, events, after, record }| {
        let (before_word, word) = (before.word().unwrap(), after.word().unwrap());
        let (true, Some(rack)) = (legal, word.rack()) else { return };
        let letters_on = |word: &Word| word.grid().tiles().map(|(_, tile)| tile.letter).collect::<Vec<_>>();
        let mut deal = |owed: &mut Vec<Letter>, mut cards: Vec<Letter>| {
            while !cards.is_empty() {
                let dead = owed.extract_if(.., |card| word.knowledge(*card).is_exhausted()).count();
                if owed.is_empty() {
                    *owed = rack.to_vec();
                    (runs, skipped) = (runs + 1, skipped + dead);
                    continue;
                }
                // Two tiles that come together are not in order on the board.
                let card = cards.iter().position(|card| owed.contains(card)).unwrap_or_else(|| panic!("{record:?}"));
                let card = cards.remove(card);
                owed.remove(owed.iter().position(|&own| own == card).unwrap());
            }
        };
        if record.log.len() == 1 {
            owed.clear();
            deal(&mut owed, letters_on(before_word));
        }
        match action {
            Action::Slide(direction) => deal(&mut owed, vec![new_letter(before, direction, after)]),
            _ if events.iter().any(|event| matches!(event, Event::Spawned(_))) => deal(&mut owed, letters_on(word)),
            _ => {}
        }
    });
    assert!(runs > 1_000 && skipped > 20, "{runs} runs, {skipped} cards skipped");
}

#[test]
fn a_slide_conserves_the_sum() {
    let mut rng = Rng::new(0, "sum");
    for side in [4, 5].repeat(20_000) {
        let before = random::board(side, 17, &mut rng);
        let (mut after, mut merges) = (before, 0);
        let changed = after.slide(Direction::ALL[rng.index(4)], &mut Events::discarded(), |_| merges += 1);
        assert_eq!(sum(&after), sum(&before), "{before:?}");
        assert_eq!(after.tiles().count() + merges, before.tiles().count(), "{before:?}");
        assert_eq!(changed, after != before, "{before:?}");
    }
}

#[test]
fn the_four_directions_agree_under_rotation() {
    let mut rng = Rng::new(0, "rotation");
    for side in [4, 5].repeat(20_000) {
        // A quarter turn clockwise, which takes each of `Direction::ALL` to the next.
        let turn: Vec<_> = (0..side * side).map(|cell| Cell((side - 1 - cell % side) * side + cell / side)).collect();
        let (mut slid, way) = (random::board(side, 17, &mut rng), rng.index(4));
        let mut turned = slid.permuted(&turn);
        slid.slide(Direction::ALL[way], &mut Events::discarded(), |_| {});
        turned.slide(Direction::ALL[(way + 1) % 4], &mut Events::discarded(), |_| {});
        assert_eq!(slid.permuted(&turn), turned);
    }
}

#[test]
fn the_events_of_a_slide_lead_to_its_board() {
    let mut rng = Rng::new(0, "events");
    for side in [4, 5].repeat(10_000) {
        let mut slid = random::board(side, 17, &mut rng);
        let (mut followed, mut events) = (slid, Events::kept());
        slid.slide(Direction::ALL[rng.index(4)], &mut events, |_| {});
        for event in events.into_vec() {
            if let Event::Moved { from, to } = event {
                let tile = followed[from].take().unwrap();
                assert_eq!(followed[to].replace(tile), None);
            } else if let Event::Merged { from, to } = event {
                let tile = followed[from].take().unwrap();
                assert_eq!(followed[to].replace(Number::from_power(tile.power() + 1)), Some(tile));
            }
        }
        assert_eq!(followed, slid);
    }
}

#[test]
fn undo_and_the_same_slide_give_the_same_game() {
    let mut undone = 0;
    wander(Kind::Merge, 30, |Attempt { before, action, legal, after, record, .. }| {
        if let (true, Action::Slide(_), Some(back)) = (legal, &action, play(after, Action::Undo)) {
            undone += 1;
            assert_eq!(StateLine::of(&back), StateLine::of(before), "{record:?}");
            assert_eq!(StateLine::of(&play(&back, action).unwrap()), StateLine::of(after), "{record:?}");
        }
    });
    assert!(undone > 1_000);
}

#[test]
fn a_log_with_an_undo_too_many_is_refused() {
    let allowances = [3, 3, 1];
    let modes = || Kind::Merge.modes().filter(|mode| !mode.is_daily());
    assert_eq!(modes().count(), allowances.len());
    for (mode, undos) in modes().zip(allowances) {
        for seed in 0..50 {
            let Record { log, .. } =
                Bot::named(Kind::Merge, "fixed").unwrap().play(Start::new(mode, seed), None).unwrap().record;
            let log: String = log.chars().take(undos + 1).map(|slide| format!("{slide}Z{slide}")).collect();
            let refusal = Record { log, ..Record::new(mode, seed) }.replay(None).unwrap_err();
            assert_eq!(refusal.to_string(), format!("action {} is illegal: no undos are left", 3 * undos + 2));
        }
    }
}
