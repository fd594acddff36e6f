//! The game in words, for a screen reader.

use crate::engine::stack::Stack;
use crate::engine::word::{Guess, Mark, Word};
use crate::engine::words::masked_upper;
use crate::engine::{AnyGame, Cell, Event, Face, Letter, Status};
use crate::formats::counted;
use crate::locale::grouped;
use crate::tiles::Glaze;

/// `A charged`, `128` or `empty`.
pub fn face(face: Option<Face>) -> String {
    match face {
        None => "empty".to_owned(),
        Some(Face::Post) => "post".to_owned(),
        Some(Face::Number(number)) => number.value().to_string(),
        Some(Face::Letter(letter)) => letter.upper().to_string(),
        Some(Face::Charged(letter)) => format!("{} charged", letter.upper()),
    }
}

pub fn mark(mark: Mark) -> &'static str {
    match mark {
        Mark::Correct => "correct",
        Mark::Present => "present",
        Mark::Absent => "absent",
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
            Some(format!("Next: {}.{warning}", word.next_letter()?.upper()))
        }
        AnyGame::Merge(_) => None,
        AnyGame::Stack(stack) => Some(lamp(stack.lamp().filter(|_| !stack.is_stranded())?).to_owned()),
    }
}

pub fn jam_warning(word: &Word) -> Option<String> {
    word.risks_jam()
        .then(|| format!("The board is nearly full. If nothing can slide, it jams, for {} moves.", word.jam_cost()))
}

pub fn jam(word: &Word) -> String {
    match word.jam_cost() {
        0 => "No slide was left, so the board was reshuffled for free.".to_owned(),
        cost => format!("Jammed: no slide was left. The reshuffle cost {cost} moves."),
    }
}

pub fn lamp(is_lit: bool) -> &'static str {
    if is_lit { "Everyday words can clear these tiles." } else { "Everyday words cannot clear these tiles." }
}

/// What can still be done about a dead end.
fn ways_out(stack: &Stack) -> &'static str {
    match (stack.can_undo(), stack.is_spread()) {
        _ if stack.is_stranded() => "Undo or give up.",
        (true, true) => "Undo, swap or give up.",
        (true, false) => "Undo, shuffle, swap or give up.",
        (false, true) => "Swap or give up.",
        (false, false) => "Shuffle, swap or give up.",
    }
}

fn sentence(event: &Event, events: &[Event], game: &AnyGame) -> Option<String> {
    // After a reshuffle, the cells that the slide named hold other tiles.
    let is_reshuffled = || events.iter().any(|event| matches!(event, Event::Shuffled { .. }));
    let face_on = |cell: &Cell| face(game.faces()[cell.index()]);
    Some(match event {
        Event::Slid(direction) => format!("Slid {}.", direction.name()),
        Event::Merged { to, .. } if game.merge().is_some() => format!("Made {}.", face_on(to)),
        Event::Merged { to, .. } if !is_reshuffled() => format!("{}.", face_on(to)),
        Event::Spawned(cell) if !is_reshuffled() => {
            let side = game.faces().len().isqrt();
            format!("New {} at row {}, column {}.", face_on(cell), cell.index() / side + 1, cell.index() % side + 1)
        }
        Event::Shuffled { rescue: true, .. } => jam(game.word()?),
        Event::Shuffled { .. } => "Shuffled.".to_owned(),
        Event::Committed { letter, slot, in_answer, .. } => {
            format!("{} in slot {}, {}in the word.", letter.upper(), slot + 1, if *in_answer { "" } else { "not " })
        }
        Event::Guessed { guess: made, .. } => format!("Guess: {}.", guess(made)),
        Event::Fired(number) if Glaze::of(*number).is_celebrated() => {
            format!("New glaze: {}.", Glaze::of(*number).name())
        }
        Event::Streak => "Streak!".to_owned(),
        Event::TargetReached => "Target reached!".to_owned(),
        Event::Undone if game.stack().is_some() => "Word taken back.".to_owned(),
        Event::Undone => "Move undone.".to_owned(),
        Event::Accepted { word, breakdown, .. } => {
            format!("{} scores {}.", masked_upper(word), breakdown.score())
        }
        Event::Rejected { word } => rejection(word),
        Event::Swapped { cells } => {
            format!("Swapped for {}.", cells.iter().map(face_on).collect::<Vec<_>>().join(", "))
        }
        Event::Spread => "The pile has spread out, and every tile is free.".to_owned(),
        Event::DeadEnd => format!("The free tiles spell no word. {}", ways_out(game.stack()?)),
        Event::Ended(_) => ending(game),
        _ => return None,
    })
}

pub fn rejection(word: &str) -> String {
    format!("{} is not in the dictionary.", masked_upper(word))
}

fn ending(game: &AnyGame) -> String {
    let won = game.status() == Status::Won;
    match game {
        AnyGame::Word(word) if won => {
            format!("Solved in {}!", counted(word.guesses().len() as u32, "guess", "guesses"))
        }
        AnyGame::Word(word) => {
            let cause = if word.guesses().len() < word.guess_limit().into() { "Given up" } else { "Out of guesses" };
            format!("{cause}. The word was {}.", masked_upper(&Letter::spell(&word.answer())))
        }
        AnyGame::Merge(merge) if merge.setup().is_ladder() => {
            format!("{} after {}.", if won { "Climbed" } else { "Game over" }, counted(game.moves(), "move", "moves"))
        }
        AnyGame::Merge(_) | AnyGame::Stack(_) => {
            format!("{} Final score {}.", if won { "Cleared!" } else { "Game over." }, grouped(game.score()))
        }
    }
}
