//! What a Word game's screen has given away, to someone who knows the list of answers.

use crate::engine::word::{Guess, Knowledge, LENGTH, Slot, Spelling, Word};
use crate::engine::words::Rack;
use crate::engine::{Letter, WordRules};

/// The answers that agree with the letters on show, the dots and the marks. The real one is always among them.
pub fn fitting_answers(game: &Word) -> Vec<Spelling> {
    let mut answers: Vec<Spelling> =
        game.word_list().answers.iter().copied().filter(|&answer| fits(answer, game)).collect();
    // A retired answer's replacement is in no list, and a custom word need not be.
    if !answers.contains(&game.answer()) {
        answers.push(game.answer());
    }
    answers
}

/// The rack or, in version 1, the letters that have turned up.
pub(super) fn letters_on_show(game: &Word) -> &[Letter] {
    game.rack().unwrap_or(game.seen())
}

pub(super) fn fits(answer: Spelling, game: &Word) -> bool {
    let is_locked = |place: usize| matches!(game.bar()[place], Slot::Locked(_));
    let agrees = |&letter: &Letter| {
        let all_placed = (0..LENGTH).all(|place| answer[place] != letter || is_locked(place));
        match game.knowledge(letter) {
            Knowledge::Untried => true,
            Knowledge::Out => !answer.contains(&letter),
            Knowledge::In => !all_placed,
            Knowledge::AllPlaced => all_placed,
        }
    };
    game.seen().iter().filter(|letter| !answer.contains(letter)).count() <= game.decoys().len()
        && game.rack().is_none_or(|rack| leaves_decoys(rack, answer, game.rules()))
        && game.seen().iter().all(agrees)
        && game.guesses().iter().all(|guess| Guess::marked(guess.letters, answer) == *guess)
}

/// Whether the rack spells the answer, and what is left could be decoys: all different, and each allowed beside it.
fn leaves_decoys(rack: &[Letter], answer: Spelling, rules: WordRules) -> bool {
    let is_allowed = |letter| Rack::of(&answer).count(letter) <= rules.most_copies_beside_a_decoy();
    let could_be_decoys = |rest: Rack| rest.distinct().all(|letter| rest.count(letter) == 1 && is_allowed(letter));
    Rack::of(rack).without(&answer).is_some_and(could_be_decoys)
}

/// The words that begin as the bar does. A dot may have ruled them all out, and then the other slots can still be won.
pub fn aims_among(words: &[Spelling], game: &Word) -> Vec<Spelling> {
    let begun: Vec<Spelling> = words.iter().copied().filter(|&word| continues_bar(word, game)).collect();
    if begun.is_empty() { words.to_vec() } else { begun }
}

pub(super) fn continues_bar(word: Spelling, game: &Word) -> bool {
    game.bar().iter().zip(word).all(|(slot, letter)| slot.letter().is_none_or(|own| own == letter))
}
