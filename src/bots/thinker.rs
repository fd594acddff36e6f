//! Word, played as a thoughtful person does: find a word that fits, then charge its letters in order.

use super::answers::{aims_among, fitting_answers, letters_on_show};
use crate::engine::word::{Slot, Spelling, Tile, Word};
use crate::engine::{Action, AnyGame, Direction, Events, Grid};

pub fn thinker(game: &AnyGame) -> Option<Action> {
    let word = game.word()?;
    let mut answers = fitting_answers(word);
    answers.retain(|answer| answer.iter().all(|letter| letters_on_show(word).contains(letter)));
    spell_one_of(word, &answers)
}

/// The next step towards a guess at one of these words. With none, it only slides.
pub fn spell_one_of(game: &Word, words: &[Spelling]) -> Option<Action> {
    let slot = game.bar().iter().position(|&slot| slot == Slot::Open)?;
    let aims = aims_among(words, game);
    let next_tile = |grid: &Grid<Tile>| {
        grid.tiles().find(|(_, tile)| tile.charged && aims.iter().any(|word| word[slot] == tile.letter))
    };
    if let Some((cell, _)) = next_tile(game.grid()) {
        return Some(Action::Commit(cell));
    }
    let rate = |direction| {
        let (mut trial, mut merges) = (*game.grid(), 0);
        let moves = trial.slide(direction, &mut Events::discarded(), |_| merges += 1);
        moves.then(|| (direction, (next_tile(&trial).is_some(), merges)))
    };
    let (direction, _) = Direction::ALL.into_iter().filter_map(rate).max_by_key(|&(_, worth)| worth)?;
    Some(Action::Slide(direction))
}
