//! The game in words, for a screen reader.

use crate::engine::stack::Stack;
use crate::engine::word::{Guess, Mark, Word};
use crate::engine::words::masked_upper;
use crate::engine::{AnyGame, Cell, Event, Face, Status};
use crate::locale::{grouped, t, tn};
use crate::tiles::Glaze;

/// `A charged`, `128` or `empty`.
pub fn face(face: Option<Face>) -> String {
    match face {
        None => t!("a cell" => "empty").to_owned(),
        Some(Face::Post) => t!("the obstacle" => "post").to_owned(),
        Some(Face::Number(number)) => number.value().to_string(),
        Some(Face::Letter(letter)) => letter.upper().to_string(),
        Some(Face::Charged(letter)) => t!("{letter} charged", letter = letter.upper()),
    }
}

pub fn mark(mark: Mark) -> &'static str {
    match mark {
        Mark::Correct => t!("a letter’s mark" => "correct"),
        Mark::Present => t!("a letter’s mark" => "present"),
        Mark::Absent => t!("a letter’s mark" => "absent"),
    }
}

/// `D absent, O absent, D correct…`
pub fn guess(guess: &Guess) -> String {
    let places = guess.letters.iter().zip(guess.marks);
    places.map(|(letter, marked)| format!("{} {}", letter.upper(), mark(marked))).collect::<Vec<_>>().join(", ")
}

/// What an action did, if there is anything to say.
pub fn action(events: &[Event], game: &AnyGame) -> Option<String> {
    let sentences: Vec<String> = events.iter().filter_map(|event| sentence(event, events, game)).collect();
    (!sentences.is_empty()).then(|| sentences.into_iter().chain(outlook(game)).collect::<Vec<_>>().join(" "))
}

/// What the screen shows of things to come.
fn outlook(game: &AnyGame) -> Option<String> {
    match game {
        _ if game.status() != Status::Playing => None,
        AnyGame::Word(word) => {
            let warning = jam_warning(word).map(|warning| format!(" {warning}")).unwrap_or_default();
            Some(t!("Next: {letter}.", letter = word.next_letter()?.upper()) + &warning)
        }
        AnyGame::Merge(_) => None,
        AnyGame::Stack(stack) => Some(lamp(stack.lamp().filter(|_| !stack.is_stranded())?).to_owned()),
    }
}

pub fn jam_warning(word: &Word) -> Option<String> {
    word.risks_jam().then(|| {
        t!("The board is nearly full. If nothing can slide, it jams, for {cost} moves.", cost = word.jam_cost())
    })
}

pub fn jam(word: &Word) -> String {
    match word.jam_cost() {
        0 => t!("No slide was left, so the board was reshuffled for free.").to_owned(),
        cost => t!("Jammed: no slide was left. The reshuffle cost {cost} moves.", cost),
    }
}

pub fn lamp(is_lit: bool) -> &'static str {
    if is_lit { t!("Everyday words can clear these tiles.") } else { t!("Everyday words cannot clear these tiles.") }
}

/// What can still be done about a dead end.
fn ways_out(stack: &Stack) -> &'static str {
    match (stack.can_undo(), stack.is_spread()) {
        _ if stack.is_stranded() => t!("Undo or give up."),
        (true, true) => t!("Undo, swap or give up."),
        (true, false) => t!("Undo, shuffle, swap or give up."),
        (false, true) => t!("Swap or give up."),
        (false, false) => t!("Shuffle, swap or give up."),
    }
}

fn sentence(event: &Event, events: &[Event], game: &AnyGame) -> Option<String> {
    // After a reshuffle, the cells that the slide named hold other tiles.
    let is_reshuffled = || events.iter().any(|event| matches!(event, Event::Shuffled { .. }));
    let face_on = |cell: &Cell| face(game.faces()[cell.index()]);
    Some(match event {
        Event::Slid(direction) => t!("Slid {direction}.", direction = direction.spoken()),
        Event::Merged { to, .. } if game.merge().is_some() => t!("Made {tile}.", tile = face_on(to)),
        Event::Merged { to, .. } if !is_reshuffled() => format!("{}.", face_on(to)),
        Event::Spawned(cell) if !is_reshuffled() => {
            let side = game.faces().len().isqrt();
            t!(
                "New {tile} at row {row}, column {column}.",
                tile = face_on(cell),
                row = cell.index() / side + 1,
                column = cell.index() % side + 1
            )
        }
        Event::Shuffled { rescue: true, .. } => jam(game.word()?),
        Event::Shuffled { .. } => t!("Shuffled.").to_owned(),
        Event::Committed { letter, slot, in_answer, .. } => {
            let (letter, slot) = (letter.upper(), slot + 1);
            match in_answer {
                true => t!("{letter} in slot {slot}, in the word.", letter, slot),
                false => t!("{letter} in slot {slot}, not in the word.", letter, slot),
            }
        }
        Event::Guessed { guess: made, .. } => t!("Guess: {marks}.", marks = guess(made)),
        Event::Fired(number) if Glaze::of(*number).is_celebrated() => {
            t!("New glaze: {glaze}.", glaze = Glaze::of(*number).name())
        }
        Event::Streak => t!("Streak!").to_owned(),
        Event::TargetReached => t!("Target reached!").to_owned(),
        Event::Undone if game.stack().is_some() => t!("Word taken back.").to_owned(),
        Event::Undone => t!("Move undone.").to_owned(),
        Event::Accepted { word, breakdown, .. } => {
            t!("{word} scores {score}.", word = masked_upper(word), score = breakdown.score())
        }
        Event::Rejected { word } => rejection(word),
        Event::Swapped { cells } => {
            t!("Swapped for {letters}.", letters = cells.iter().map(face_on).collect::<Vec<_>>().join(", "))
        }
        Event::Spread => t!("The pile has spread out, and every tile is free.").to_owned(),
        Event::DeadEnd => format!("{} {}", t!("The free tiles spell no word."), ways_out(game.stack()?)),
        Event::Ended(_) => ending(game),
        _ => return None,
    })
}

pub fn rejection(word: &str) -> String {
    t!("{word} is not in the dictionary.", word = masked_upper(word))
}

fn ending(game: &AnyGame) -> String {
    let won = game.status() == Status::Won;
    match game {
        AnyGame::Word(word) if won => {
            tn!(word.guesses().len(), "Solved in {count} guess!", "Solved in {count} guesses!")
        }
        AnyGame::Word(word) => {
            let answer = masked_upper(&word.word_list().true_spelling(word.answer()));
            match word.guesses().len() < word.guess_limit().into() {
                true => t!("Given up. The word was {answer}.", answer),
                false => t!("Out of guesses. The word was {answer}.", answer),
            }
        }
        AnyGame::Merge(merge) if merge.setup().is_ladder() => match won {
            true => tn!(game.moves(), "Climbed after {count} move.", "Climbed after {count} moves."),
            false => tn!(game.moves(), "Game over after {count} move.", "Game over after {count} moves."),
        },
        AnyGame::Merge(_) | AnyGame::Stack(_) => match won {
            true => t!("Cleared! Final score {score}.", score = grouped(game.score())),
            false => t!("Game over. Final score {score}.", score = grouped(game.score())),
        },
    }
}
