//! Word, played as a good player does who cannot see the future: choose a word that fits, and look two slides ahead
//! with the next letter.

use super::answers::{aims_among, fits, fitting_answers, letters_on_show};
use super::play::Strategy;
use super::thinker::spell_one_of;
use crate::engine::word::{Slot, Spelling, Tile, Word};
use crate::engine::{Action, Direction, Events, Game, Grid, Letter, Rng};

/// What a board is worth: for each letter that can be committed in turn, each later one that is charged, and each cell
/// that is empty.
const READY: i32 = 120;
const CHARGED: i32 = 80;
const ROOM: i32 = 3;
const JAM: i32 = -150;

/// Each `run` chooses other words from among those that fit.
pub fn planner(start: &Word, run: u64) -> Strategy {
    let mut rng = Rng::new(run, &format!("planner/{}", Letter::spell(start.rack().unwrap_or_default())));
    let (mut words, mut aim) = (fitting_answers(start), None);
    Box::new(move |game| {
        let game = game.word()?;
        words.retain(|&word| fits(word, game) || word == game.answer());
        // Version 1 has no rack, and a letter that has not turned up may never do so.
        let is_on_show = |word: &Spelling| word.iter().all(|letter| letters_on_show(game).contains(letter));
        let aims = aims_among(&words.iter().copied().filter(is_on_show).collect::<Vec<_>>(), game);
        if aims.is_empty() {
            return spell_one_of(game, &[]);
        }
        aim = aim.filter(|aim| aims.contains(aim)).or_else(|| Some(aims[rng.index(aims.len())]));
        towards(game, aim?)
    })
}

/// The next step towards filling the open slots from `aim`.
pub(super) fn towards(game: &Word, aim: Spelling) -> Option<Action> {
    let open = game.bar().into_iter().zip(aim).filter(|&(slot, _)| slot == Slot::Open);
    let wanted: Vec<Letter> = open.map(|(_, letter)| letter).collect();
    if let Some(cell) = game.charged_cell(*wanted.first()?) {
        return Some(Action::Commit(cell));
    }
    let rate = |direction| Some((outlook(&slid(game.grid(), direction)?, game.next_letter(), &wanted), direction));
    let (_, best) = Direction::ALL.into_iter().filter_map(rate).max_by_key(|&(worth, direction)| {
        // Turning with the moves breaks a tie that would otherwise come round for ever.
        (worth, (direction as u32 + game.moves()) % 4)
    })?;
    Some(Action::Slide(best))
}

fn slid(grid: &Grid<Tile>, direction: Direction) -> Option<Grid<Tile>> {
    let mut grid = *grid;
    grid.slide(direction, &mut Events::discarded(), |_| {}).then_some(grid)
}

/// What a board is worth now, and on average after the best second slide, wherever the next letter lands.
fn outlook(grid: &Grid<Tile>, next: Option<Letter>, wanted: &[Letter]) -> i32 {
    let after_landing = |cell| {
        let mut grid = *grid;
        grid[cell] = next.map(|letter| Tile { letter, charged: false });
        let second = Direction::ALL.into_iter().filter_map(|direction| slid(&grid, direction));
        second.map(|grid| worth(&grid, wanted)).max().unwrap_or(worth(&grid, wanted) + JAM)
    };
    let landings: Vec<i32> = grid.empty_cells().map(after_landing).collect();
    worth(grid, wanted) / 2 + landings.iter().sum::<i32>() / landings.len().max(1) as i32
}

fn worth(grid: &Grid<Tile>, wanted: &[Letter]) -> i32 {
    let mut charged = [0u8; Letter::COUNT];
    let mut worth = 0;
    for tile in grid.contents() {
        match tile {
            Some(tile) => charged[tile.letter.index()] += u8::from(tile.charged),
            None => worth += ROOM,
        }
    }
    let mut is_in_turn = true;
    for letter in wanted {
        let is_charged = charged[letter.index()] > 0;
        charged[letter.index()] -= u8::from(is_charged);
        is_in_turn &= is_charged;
        worth += if is_in_turn { READY } else { CHARGED * i32::from(is_charged) };
    }
    worth
}
