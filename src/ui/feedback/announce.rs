//! One short, polite announcement for each action.

use leptos::prelude::*;

use crate::engine::words::masked;
use crate::engine::{AnyGame, Cell, Event, Letter, Status};
use crate::formats::{counted, grouped};
use crate::platform::elements;
use crate::store::table;
use crate::ui::widgets::tiles::{glaze_name, is_charged, spoken_guess};

pub fn region() -> AnyView {
    view! { <div id="announcer" class="visually-hidden" role="status" aria-live="polite"></div> }.into_any()
}

pub fn say(text: &str) {
    elements::flash("#announcer", text);
}

/// `A charged`, `128` or `empty`.
pub fn spoken_face(face: &str) -> String {
    match face {
        "" => "empty".to_owned(),
        _ if is_charged(face) => format!("{face} charged"),
        _ => face.to_ascii_uppercase(),
    }
}

pub(super) fn hear(events: &[Event]) {
    let sentences: Vec<String> =
        table::read(|session| events.iter().filter_map(|event| sentence(event, events, &session.game)).collect());
    if !sentences.is_empty() {
        say(&sentences.join(" "));
    }
}

fn sentence(event: &Event, events: &[Event], game: &AnyGame) -> Option<String> {
    // After a reshuffle, the cells that the slide named hold other tiles.
    let is_reshuffled = || events.iter().any(|event| matches!(event, Event::Shuffled { .. }));
    let face = |cell: &Cell| spoken_face(&game.faces()[cell.index()]);
    Some(match event {
        Event::Slid(direction) => format!("Slid {}.", direction.name()),
        Event::Merged { to, .. } if !is_reshuffled() => match game {
            AnyGame::Merge(_) => format!("Made {}.", face(to)),
            _ => format!("{}.", face(to)),
        },
        Event::Spawned(cell) if !is_reshuffled() => {
            let side = game.faces().len().isqrt();
            format!("New {} at row {}, column {}.", face(cell), cell.index() / side + 1, cell.index() % side + 1)
        }
        Event::Shuffled { rescue: true, .. } => "No slide was left, so the board was reshuffled for free.".to_owned(),
        Event::Shuffled { .. } => "Shuffled.".to_owned(),
        Event::Committed { letter, slot, in_answer, .. } => {
            format!("{} in slot {}, {}in the word.", letter.upper(), slot + 1, if *in_answer { "" } else { "not " })
        }
        Event::Guessed { guess, .. } => format!("Guess: {}.", spoken_guess(guess)),
        Event::Fired(power @ 6..) => format!("New glaze: {}.", glaze_name((*power).into())),
        Event::Streak => "Streak!".to_owned(),
        Event::TargetReached => "Target reached!".to_owned(),
        Event::Undone => "Move undone.".to_owned(),
        Event::Accepted { word, breakdown, .. } => {
            format!("{} scores {}.", masked(word).to_ascii_uppercase(), breakdown.score())
        }
        Event::Rejected { word } => format!("{} is not in the dictionary.", masked(word).to_ascii_uppercase()),
        Event::Swapped { cells } => format!("Swapped for {}.", cells.iter().map(face).collect::<Vec<_>>().join(", ")),
        Event::Spread => "The pile has spread out, and every tile is free.".to_owned(),
        Event::DeadEnd => "The free tiles spell no word. Shuffle, swap or give up.".to_owned(),
        Event::Ended(_) => ending(game),
        _ => return None,
    })
}

pub fn ending(game: &AnyGame) -> String {
    let won = game.status() == Status::Won;
    match game {
        AnyGame::Word(word) if won => {
            format!("Solved in {}!", counted(word.guesses().len() as u32, "guess", "guesses"))
        }
        AnyGame::Word(word) => {
            format!("Out of guesses. The word was {}.", Letter::spell(&word.answer()).to_ascii_uppercase())
        }
        _ => format!("{} Final score {}.", if won { "Cleared!" } else { "Game over." }, grouped(game.score())),
    }
}
