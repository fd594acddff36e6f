//! Stack's part of the Play screen.

mod ending;
mod particles;
mod picks;
mod pile;
mod word_note;

pub use ending::ending;
use leptos::prelude::*;

use super::play::{self, Parts, input, note};
use super::scope::on_events;
use super::widgets::{
    block, button, dialog, explaining_tool, figure, keyed, list, live, nothing, paragraph, span, text, tool,
};
use crate::engine::stack::{Accepted, SHORTEST_WORD, SHUFFLE_COST, SWAP_COST, Stack};
use crate::engine::words::masked;
use crate::engine::{Action, AnyGame, Event, Game};
use crate::formats::grouped;
use crate::platform::elements;
use crate::store::table;

fn read<T: Default>(look: impl FnOnce(&Stack) -> T) -> T {
    table::read_game(AnyGame::stack, look)
}

pub fn parts() -> Parts {
    picks::start();
    on_events(|events| events.iter().for_each(explain));
    let swap_cost = || format!("−{}", SWAP_COST * picks::cells().len().max(1) as u32);
    Parts {
        figures: vec![
            figure("Score", text(|| grouped(read(Stack::score)))),
            figure("Combo", text(|| format!("×{}", read(Stack::combo)))),
            figure("Tiles", text(|| read(Stack::tiles_left).to_string())),
        ],
        past: word_note::view(),
        bar: picked_word(),
        board: pile::view(),
        strip: keyed(|| read(Stack::moves).into(), words_so_far),
        standing_note,
        controls: vec![
            tool("shuffle", "Shuffle", Some(|| format!("−{SHUFFLE_COST}")), play::is_playing, shuffle),
            tool("swap", "Swap", Some(swap_cost), play::is_playing, swap),
            tool("hint", "Hint", None, play::is_playing, hint),
            tool("flag", "Give up", None, play::is_playing, give_up),
        ],
    }
}

fn shuffle() {
    input::act(&Action::Shuffle);
}

fn swap() {
    match picks::cells() {
        cells if cells.is_empty() => note::tell(format!(
            "Pick the tiles to swap first. Each gets a new letter for {SWAP_COST}, and the combo starts again."
        )),
        // Enough tiles for a word were more likely picked as one.
        cells if cells.len() >= SHORTEST_WORD => dialog::confirm(
            "Swap these tiles?",
            "They get new letters. That costs points for each tile, and the combo starts again.",
            "Swap",
            move || input::act(&Action::Swap(cells.clone())),
        ),
        cells => input::act(&Action::Swap(cells)),
    }
}

fn hint() {
    match read(Stack::hint) {
        Some(_) => play::ask_for_hint(|| {
            input::act(&Action::Hint);
            // So that Enter plays the hinted word, and does not press Hint again.
            elements::focus("[data-board]");
        }),
        None => note::tell("No everyday word is here. Look for a rarer one, or swap or shuffle.".to_owned()),
    }
}

fn give_up() {
    dialog::confirm(
        "Give up this pile?",
        "The game ends, and half the value of the leftover letters comes off your score.",
        "Give up",
        || {
            input::act(&Action::GiveUp);
        },
    );
}

fn explain(event: &Event) {
    match event {
        Event::Rejected { word } => {
            note::write(format!("{} is not in the dictionary.", masked(word).to_ascii_uppercase()))
        }
        Event::Spread if !read(Stack::is_dead_end) => {
            note::write("The pile has spread out: every tile is free.".to_owned())
        }
        Event::Swapped { .. } | Event::Shuffled { .. } if !read(Stack::is_dead_end) => {
            note::write("The letters have changed, and the combo starts again.".to_owned())
        }
        Event::Hinted { cells } => {
            note::tell(format!("Try {}.", read(|stack| stack.preview(cells).word).to_ascii_uppercase()))
        }
        _ => {}
    }
}

fn standing_note() -> AnyView {
    let picked = picks::cells();
    if !picks::is_picking() {
        nothing()
    } else if read(Stack::is_dead_end) {
        let ways_out = vec![
            button("Shuffle", "small", shuffle),
            button("Swap", "small", swap),
            button("Give up", "small", give_up),
        ];
        block("dead-end", vec![paragraph("is-news", "These tiles spell no word."), block("actions", ways_out)])
    } else if picked.len() >= SHORTEST_WORD && read(|stack| stack.preview(&picked).strands) {
        paragraph("is-warning", "This word would strand the last tiles, and end the game.")
    } else if read(Stack::moves) > 0 {
        nothing()
    } else if picked.len() >= SHORTEST_WORD {
        paragraph("", "Enter checks the word. It scores only if the dictionary has it.")
    } else {
        paragraph("", "Spell a word with bright tiles from anywhere on the pile. Tap them, or type.")
    }
}

fn picked_word() -> AnyView {
    let word = live(|| {
        let preview = read(|stack| Some(stack.preview(&picks::cells()))).filter(|preview| !preview.word.is_empty());
        let Some(preview) = preview else { return span("picked-empty", "Your word") };
        if picks::is_rejected() {
            return span("picked-word is-rejected", &preview.word);
        }
        let points =
            if preview.word.len() >= SHORTEST_WORD { format!("+{}", preview.breakdown.score()) } else { String::new() };
        block("", vec![span("picked-word", &preview.word), span("picked-points", &points)])
    });
    let can_submit = || picks::cells().len() >= SHORTEST_WORD && !input::is_watching();
    block(
        "picked",
        vec![
            tool("back", "Delete", None, || !picks::cells().is_empty() && !input::is_watching(), picks::drop_last),
            block("picked-well", vec![word]),
            explaining_tool("enter", "Enter", None, can_submit, Box::new(picks::submit)),
        ],
    )
}

fn words_so_far() -> AnyView {
    let line =
        |word: &Accepted| block("", vec![span("", &masked(&word.word)), span("", &word.breakdown.score().to_string())]);
    list("words-so-far", read(|stack| stack.words().iter().rev().take(12).map(line).collect()))
}
