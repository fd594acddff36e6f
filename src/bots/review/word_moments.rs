//! What cost a Word game most: a letter that no fitting word has there costs a guess, and so comes before any slide.

use super::moments::{MOMENTS, Turn, costliest};
use super::walk::{LogStep, walk};
use crate::bots::answers::{continues_bar, fitting_answers};
use crate::bots::planner::towards;
use crate::engine::word::{Slot, Spelling, Word};
use crate::engine::words::is_blocked;
use crate::engine::{Action, AnyGame, Direction, Event, Events, Game, Letter, Record, RecordError, Rng};
use crate::jobs::{Moment, Slip};

/// A trial that takes longer is counted as this.
const LONGEST_TRIAL: u32 = 60;

pub(super) fn moments(record: &Record) -> Result<Vec<Moment>, RecordError> {
    let (mut moments, mut turns, mut waiting) = (Vec::new(), Vec::new(), Vec::new());
    walk(record, None, |LogStep { position, action, before, events, .. }| {
        let AnyGame::Word(before) = before else { return };
        if let Action::Slide(_) = action {
            waiting.push((position, action, before.as_ref().clone()));
        }
        for event in events {
            match event {
                Event::Committed { letter, slot, .. } => {
                    moments.extend(wasted_guess(before, position, letter, slot.into()))
                }
                // A slide is judged by the guess that the player went on to make.
                Event::Guessed { guess, .. } => turns.extend(waiting.drain(..).map(|slide| turn(slide, guess.letters))),
                _ => {}
            }
        }
    })?;
    moments.extend(costliest(&turns, trial));
    moments.truncate(MOMENTS);
    Ok(moments)
}

/// If the bar could still have become the answer, by all that the screen had shown, and with this letter cannot.
fn wasted_guess(game: &Word, position: u32, letter: Letter, slot: usize) -> Option<Moment> {
    let mut words = fitting_answers(game);
    words.retain(|&word| continues_bar(word, game));
    if words.iter().any(|word| word[slot] == letter) {
        return None;
    }
    words.retain(|word| !is_blocked(&Letter::spell(word)));
    let word = *words.iter().max_by_key(|word| game.charged_cell(word[slot]).is_some())?;
    let slip = Slip::Letter { played: letter.upper(), wanted: word[slot].upper(), word: Letter::spell(&word) };
    Some(Moment { position, turn: game.guesses().len() as u32 + 1, slip, better: towards(game, word)?.to_string() })
}

fn turn((index, played, game): (u32, Action, Word), aim: Spelling) -> Turn<(Word, Spelling)> {
    let slides = Direction::ALL.into_iter().filter(|&direction| game.grid().can_slide(direction)).map(Action::Slide);
    let commit = towards(&game, aim).filter(|action| matches!(action, Action::Commit(_)));
    let others = slides.chain(commit).collect();
    Turn { index, number: game.moves() + 1, position: (game, aim), played, others }
}

fn trial((start, aim): &(Word, Spelling), first: &Action, rng: Rng) -> u32 {
    let (mut game, mut next) = (start.with_other_luck(rng), Some(first.clone()));
    // A decoy that the guess has twice is gone after its first commit.
    let is_possible = |game: &Word| {
        game.bar().iter().zip(aim).all(|(&slot, &letter)| slot != Slot::Open || !game.knowledge(letter).is_exhausted())
    };
    while next.is_some_and(|action| game.apply(&action, &mut Events::discarded()).is_ok()) {
        let goes_on = game.guesses().len() == start.guesses().len() && game.moves() < start.moves() + LONGEST_TRIAL;
        next = towards(&game, *aim).filter(|_| goes_on && is_possible(&game));
    }
    game.moves() - start.moves()
}
