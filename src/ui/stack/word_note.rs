//! The note after each word. It has a place of its own, so it never covers the pile.

use leptos::prelude::*;

use crate::engine::stack::{Breakdown, is_vowel};
use crate::engine::words::masked;
use crate::engine::{Event, Letter};
use crate::formats::counted;
use crate::ui::scope::{Holder, on_events};
use crate::ui::widgets::definition::definition;
use crate::ui::widgets::tiles::tier;
use crate::ui::widgets::{Pane, block, paragraph, span};

const SHOWN_MS: u32 = 6000;

pub fn view() -> AnyView {
    let (pane, timer) = (Pane::new(), Holder::new());
    on_events(move |events| {
        if let Some(&Event::Accepted { ref word, breakdown, .. }) = events.first() {
            let word = word.clone();
            pane.show(move || note(&word, breakdown));
            timer.after(SHOWN_MS, move || pane.clear());
        }
    });
    pane.or_else(between_words)
}

fn between_words() -> AnyView {
    let line = match super::read(|stack| stack.best_word().cloned()) {
        Some(best) => format!(
            "Your best word so far is {}, for {} points.",
            best.word.to_ascii_uppercase(),
            best.breakdown.score()
        ),
        None => "Spell the whole pile away. Long words score most, and each word raises the combo.".to_owned(),
    };
    paragraph("between-words", &line)
}

fn note(word: &str, breakdown: Breakdown) -> AnyView {
    let Breakdown { letters, length_bonus, combo } = breakdown;
    let sum = format!("({letters} for letters + {length_bonus} for length) × {combo} = {}", breakdown.score());
    let shape = shape(word);
    let head = vec![span("word-note-word", &masked(word)), tier(breakdown.tier())];
    block(
        "word-note",
        vec![
            block("word-note-head", head),
            span("fine-print", &sum),
            definition(word, move || shape.clone().into_any()),
        ],
    )
}

/// What can be said of a word with no definition.
fn shape(word: &str) -> String {
    let letters: Vec<Letter> = word.chars().filter_map(Letter::from_char).collect();
    let vowels = letters.iter().filter(|&&letter| is_vowel(letter)).count() as u32;
    let distinct = Letter::all().filter(|letter| letters.contains(letter)).count();
    format!("{} letters, {}, {distinct} distinct", letters.len(), counted(vowels, "vowel", "vowels"))
}
