//! The balance bots of Word and Merge. They are simple on purpose: their results show what the rules alone do.

use crate::engine::word::{Knowledge, Word};
use crate::engine::{Action, AnyGame, Direction, Events, Grid, Number, Rng, Slides};

const PREFERENCE: [Direction; 4] = [Direction::Down, Direction::Left, Direction::Right, Direction::Up];

/// Slides for the most merges.
pub fn greedy(game: &AnyGame) -> Option<Action> {
    choose(game, 1)
}

/// Takes the first legal slide.
pub fn fixed(game: &AnyGame) -> Option<Action> {
    choose(game, 0)
}

fn choose(game: &AnyGame, merge_worth: i32) -> Option<Action> {
    if let AnyGame::Word(word) = game {
        commit(word).or_else(|| slide(word.grid(), merge_worth))
    } else if let AnyGame::Merge(merge) = game {
        slide(merge.grid(), merge_worth)
    } else {
        None
    }
}

/// Any charged tile, an untried letter first.
fn commit(word: &Word) -> Option<Action> {
    let charged = word.grid().tiles().filter(|(_, tile)| tile.charged);
    let (cell, _) = charged.min_by_key(|(_, tile)| word.knowledge(tile.letter) != Knowledge::Untried)?;
    Some(Action::Commit(cell))
}

/// The legal slide that is worth most; of equals, the one preferred.
fn slide<T: Slides>(grid: &Grid<T>, merge_worth: i32) -> Option<Action> {
    let rate = |direction| {
        let (mut trial, mut worth) = (*grid, 0);
        trial.slide(direction, &mut Events::discarded(), |_| worth += merge_worth).then_some((direction, worth))
    };
    let (direction, _) = PREFERENCE.into_iter().filter_map(rate).min_by_key(|&(_, worth)| -worth)?;
    Some(Action::Slide(direction))
}

/// The slide that scores most within so many, knowing no new tile. Of equals, it takes any.
pub fn looking_ahead(grid: &Grid<Number>, depth: u32, rng: &mut Rng) -> Option<Action> {
    let mut slides = Direction::ALL;
    rng.shuffle(&mut slides);
    let legal = slides.into_iter().filter(|&slide| grid.can_slide(slide));
    legal.max_by_key(|&slide| points(*grid, slide, depth)).map(Action::Slide)
}

fn points(mut grid: Grid<Number>, slide: Direction, depth: u32) -> u32 {
    let mut made = 0;
    if depth == 0 || !grid.slide(slide, &mut Events::discarded(), |tile| made += tile.value()) {
        return 0;
    }
    made + Direction::ALL.into_iter().map(|next| points(grid, next, depth - 1)).max().unwrap_or(0)
}
