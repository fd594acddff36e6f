//! Players that stand in for people, who see only a few of the words that are there.

use wordkiln::bots::Strategy;
use wordkiln::engine::stack::{Breakdown, Stack};
use wordkiln::engine::{Action, Events, Game, Letter, Rng};

const GLANCE: usize = 10;

/// What a player does about the last tiles.
#[derive(Clone, Copy, PartialEq)]
pub enum Care {
    /// Nothing.
    Casual,
    /// It takes a word back when the lamp goes out or no word is left, and does not play that word there again.
    Undoing,
    /// The same, and while the lamp is lit it keeps looking until it sees a word that leaves it lit.
    Careful,
}

/// Plays the best of `GLANCE` random everyday words.
pub fn person(care: Care, seed: u64) -> Strategy {
    let mut rng = Rng::new(seed, "casual");
    // Each word that was played, with the number of tiles that it was played from.
    let mut tried: Vec<(usize, Vec<Letter>)> = Vec::new();
    Box::new(move |game| {
        let stack = game.stack()?;
        let mut words = stack.everyday_words();
        if care != Care::Casual {
            words.retain(|word| !tried.iter().any(|(left, played)| *left == stack.tiles_left() && played == word));
            if (stack.lamp() == Some(false) || words.is_empty()) && stack.can_undo() {
                return Some(Action::Undo);
            }
        }
        if care == Care::Careful && stack.lamp() == Some(true) {
            words.retain(|word| keeps_the_lamp_lit(stack, word));
        }
        rng.shuffle(&mut words);
        let Some(best) = words.iter().take(GLANCE).max_by_key(|word| Breakdown::of(word, 1).rarity()) else {
            return Some(Action::GiveUp);
        };
        tried.push((stack.tiles_left(), best.clone()));
        stack.tiles_for(best).map(Action::Submit)
    })
}

fn keeps_the_lamp_lit(stack: &Stack, word: &[Letter]) -> bool {
    let mut after = stack.clone();
    stack.tiles_for(word).is_some_and(|cells| after.apply(&Action::Submit(cells), &mut Events::discarded()).is_ok())
        && (after.tiles_left() == 0 || after.lamp() == Some(true))
}
