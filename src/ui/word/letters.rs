//! The strip of the letters seen so far.

use leptos::prelude::*;

use super::read;
use crate::engine::Letter;
use crate::engine::word::{Knowledge, Word};
use crate::ui::widgets::{block, hidden, keyed, list, paragraph, span};

/// No answer has fewer different letters.
const FEWEST_LETTERS: usize = 3;

pub fn view() -> AnyView {
    let known = || read(|word| word.seen().iter().map(|&letter| (letter, word.knowledge(letter))).collect::<Vec<_>>());
    let key = move || known().iter().fold(1, |key, &(_, knowledge)| key * 4 + knowledge as u64);
    keyed(key, move || {
        let chips = list("chips", known().into_iter().map(chip).collect());
        let keys = span("fine-print key-hint", "Arrow keys slide. Type a letter to take its blue tile.");
        block("letters", vec![chips, paragraph("fine-print", &read(caption)), keys])
    })
}

fn chip((letter, knowledge): (Letter, Knowledge)) -> AnyView {
    let (class, label) = match knowledge {
        Knowledge::Untried => ("untried", "untried"),
        Knowledge::In => ("in", "in"),
        Knowledge::Out => ("out", "out"),
        Knowledge::AllPlaced => ("placed", "all placed"),
    };
    block(
        &format!("chip is-{class}"),
        vec![span("chip-letter", &letter.upper().to_string()), hidden(" "), span("chip-state", label)],
    )
}

/// It tells nothing that the player could not count.
fn caption(word: &Word) -> String {
    let decoys = word.decoys().len();
    let rule = format!("{decoys} of the letters {}", if decoys == 1 { "is a decoy" } else { "are decoys" });
    match word.seen().iter().filter(|&&letter| word.knowledge(letter) == Knowledge::Out).count() {
        0 if word.seen().len() < decoys + FEWEST_LETTERS => format!("More will turn up. {rule}"),
        0 => rule,
        found if found < decoys => format!("{rule}: {found} found"),
        _ => "Every decoy has been found".to_owned(),
    }
}
