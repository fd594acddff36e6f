//! Tiles keep their identity, and always show the engine's board.

use wordkiln::engine::merge::Merge;
use wordkiln::engine::stack::Stack;
use wordkiln::engine::word::{Supply, Word, spelling};
use wordkiln::engine::words::Dictionary;
use wordkiln::engine::{
    Action, Actions, Cell, Direction, Event, Events, Face, Game, Kind, Language, Letter, MergeSetup, Mode, Rng, Start,
    WordSetup, text_board,
};
use wordkiln::tiles::{
    Gesture, Motion, PileTile, Point, RecentSlides, SlidingTile, SlidingTiles, Tempo, TileId, letter_of_key,
};

use crate::inputs::played;

/// The tiles that leave in one action are out of sight so long after it.
const REST_MS: u64 = 380;

fn merge(board: &str) -> Merge {
    Merge::from_position(MergeSetup::STANDARD, text_board::numbers(board), Rng::new(1, "tiles"))
}

/// Plays a log, all at the time `now`, and gives the last action's events.
fn play(game: &mut dyn Game, tiles: &mut SlidingTiles, log: &str, now: u64) -> Vec<Event> {
    let mut last = Vec::new();
    for action in Actions::new(log) {
        let mut events = Events::kept();
        game.apply(&action.unwrap(), &mut events).unwrap();
        last = events.into_vec();
        tiles.follow(&last, &game.faces(), now, now + REST_MS);
    }
    last
}

/// Where a tile came from, where it is, and what it is doing.
fn journey(tiles: &SlidingTiles, id: u32) -> Option<(u8, u8, Motion)> {
    tiles.all().iter().find(|tile| tile.id == TileId(id)).map(|tile| (tile.from.0, tile.cell.0, tile.motion))
}

#[test]
fn a_tile_that_slides_keeps_its_id_and_a_merge_makes_a_new_one() {
    let mut game = merge(". 2 2 8");
    let mut tiles = SlidingTiles::new(&game.faces());
    assert_eq!(journey(&tiles, 3), Some((3, 3, Motion::Dropped)));
    play(&mut game, &mut tiles, "L", 0);
    assert_eq!(journey(&tiles, 1), Some((1, 0, Motion::Absorbed)));
    assert_eq!(journey(&tiles, 2), Some((2, 0, Motion::Absorbed)));
    assert_eq!(journey(&tiles, 3), Some((3, 1, Motion::Slid)));
    assert_eq!(journey(&tiles, 4), Some((0, 0, Motion::Merged(Direction::Left))));

    play(&mut game, &mut tiles, "D", 1);
    assert_eq!(journey(&tiles, 1), None, "fast play cuts a merge short");
    assert_eq!(journey(&tiles, 3).map(|(from, _, motion)| (from, motion)), Some((1, Motion::SlidAgain)));

    tiles.rest();
    assert!(tiles.all().iter().all(|tile| tile.motion == Motion::Still));
}

#[test]
fn a_committed_tile_flies_and_its_kin_crumble_until_they_are_out_of_sight() {
    let (answer, decoys) = (spelling("wedge").unwrap(), Letter::from_char('x').into_iter().collect());
    let board = text_board::letters("X x w e");
    let supply = Supply::new(Start::new(Mode::WordPractice, 1), answer, decoys);
    let mut game = Word::from_position(WordSetup::STANDARD, supply, board, Rng::new(1, "tiles"));
    let mut tiles = SlidingTiles::new(&game.faces());
    play(&mut game, &mut tiles, "0D", 0);
    assert_eq!(journey(&tiles, 1), Some((0, 0, Motion::Flown { slot: 0 })));
    assert_eq!(journey(&tiles, 2), Some((1, 1, Motion::Crumbled)));
    play(&mut game, &mut tiles, "U", REST_MS);
    assert_eq!((journey(&tiles, 1), journey(&tiles, 2)), (None, None));
}

#[test]
fn an_undo_fades_what_changed_and_leaves_the_rest() {
    let mut game = merge("8 2 2 .");
    let mut tiles = SlidingTiles::new(&game.faces());
    play(&mut game, &mut tiles, "LZ", 0);
    assert_eq!(journey(&tiles, 1), Some((0, 0, Motion::Still)));
    assert_eq!(journey(&tiles, 4), Some((1, 1, Motion::Faded)));
    assert_eq!(tiles.all().iter().filter(|tile| tile.motion == Motion::Restored).count(), 2);
}

#[test]
fn through_whole_games_the_tiles_are_the_board_and_the_list_only_grows_at_its_end() {
    for mode in Kind::Word.modes().chain(Kind::Merge.modes()) {
        let record = played(mode, 300).0.record;
        let mut game = record.start(None).unwrap();
        let mut tiles = SlidingTiles::new(&game.faces());
        for (now, action) in (0..).step_by(100).zip(Actions::new(&record.log)) {
            let before = tiles.all();
            let events = play(&mut *game, &mut tiles, &action.unwrap().to_string(), now);
            let after = tiles.all();

            let mut shown: Vec<Option<Face>> = vec![None; game.faces().len()];
            for tile in after.iter().filter(|tile| !tile.motion.is_leaving()) {
                assert_eq!(shown[tile.cell.index()].replace(tile.face), None, "{mode}: two tiles on a cell");
            }
            assert_eq!(shown, game.faces(), "{mode}");

            let was = |tile: &SlidingTile| before.iter().find(|old| old.id == tile.id);
            assert!(after.is_sorted_by_key(|tile| tile.id), "{mode}");
            assert!(after.iter().skip_while(|tile| was(tile).is_some()).all(|tile| was(tile).is_none()), "{mode}");
            assert!(after.iter().all(|tile| was(tile).is_none_or(|old| old.face == tile.face)), "{mode}");
            let is_explained = !events.is_empty() && !events.contains(&Event::Undone);
            assert!(!is_explained || after.iter().all(|tile| tile.motion != Motion::Restored), "{mode}: {events:?}");
        }
    }
}

#[test]
fn the_tempo_is_that_of_the_slower_of_two_gaps_between_slides() {
    use Tempo::{Brisk, Calm, Hurried};
    let (slide, other) = (&[Event::Slid(Direction::Left)][..], &[][..]);
    let tempos = |actions: &[(&[Event], u64)]| {
        let mut slides = RecentSlides::default();
        actions.iter().map(|&(events, now)| slides.add(events, now)).collect::<Vec<_>>()
    };
    let times = [0, 50, 209, 369, 728, 1_088, 1_090, 1_092];
    assert_eq!(tempos(&times.map(|now| (slide, now))), [Calm, Calm, Hurried, Brisk, Brisk, Calm, Calm, Hurried]);
    assert_eq!(tempos(&[(slide, 0), (slide, 10), (other, 20), (slide, 30), (slide, 40)]), [Calm; 5]);
}

#[test]
fn a_pile_is_centred_as_it_was_dealt_and_again_once_it_spreads() {
    let mut stack =
        Stack::of(Start { mode: Mode::StackEasy, rules: 1, seed: 1, lang: Language::English }, &Dictionary::bundled());
    let dealt = PileTile::all(&stack);
    assert_eq!((dealt.len(), dealt[0].x, dealt[0].y, dealt[75].z), (76, -5, -5, 3));
    for word in stack.solution().to_vec() {
        let tiles = PileTile::all(&stack);
        let mut places: Vec<_> = tiles.iter().map(|tile| (tile.x, tile.y, tile.z)).collect();
        places.sort_unstable();
        places.dedup();
        assert_eq!(places.len(), stack.tiles_left());
        if stack.is_spread() {
            assert!(tiles.iter().all(|tile| tile.is_free && tile.z == 0));
            assert_eq!(tiles.iter().map(|tile| tile.x).sum::<i32>(), 0);
        } else {
            assert!(
                tiles.iter().all(|tile| (tile.x, tile.y) == (dealt[tile.cell.index()].x, dealt[tile.cell.index()].y))
            );
        }
        stack.apply(&Action::Submit(word), &mut Events::discarded()).unwrap();
    }
    assert!(stack.is_spread());
}

#[test]
fn a_touch_that_travels_is_no_tap_and_swipes_once() {
    let at = |x, y| Point { x, y };
    let mut touch = Gesture::begin(at(100.0, 100.0), Some(Cell(5)));
    assert_eq!((touch.move_to(at(108.0, 100.0)), touch.tapped()), (None, Some(Cell(5))));
    assert_eq!((touch.move_to(at(115.0, 100.0)), touch.tapped()), (None, None));
    assert_eq!((touch.move_to(at(100.0, 100.0)), touch.tapped()), (None, None));
    assert_eq!(touch.move_to(at(105.0, 70.0)), Some(Direction::Up));
    assert_eq!(touch.move_to(at(200.0, 70.0)), None);
}

#[test]
fn a_key_gives_its_latin_letter_or_else_the_letter_of_its_place() {
    let letter = |(key, code)| letter_of_key(key, code).map(Letter::lower);
    let latin =
        [("a", "KeyQ"), ("E", "KeyE"), ("ı", "KeyR"), ("I\u{307}", "Quote"), ("e\u{301}", "Digit2"), ("ø", "KeyL")];
    assert_eq!(latin.map(letter), ['a', 'e', 'i', 'i', 'e', 'o'].map(Some));
    let others = [("у", "KeyE"), ("и\u{306}", "KeyQ"), ("ש", "KeyA"), ("لا", "KeyB")];
    assert_eq!(others.map(letter), ['e', 'q', 'a', 'b'].map(Some));
    assert_eq!(
        [(",", "KeyM"), ("Dead", "KeyE"), ("Enter", "Enter"), ("ж", "Semicolon"), ("", "")].map(letter),
        [None; 5]
    );
}
