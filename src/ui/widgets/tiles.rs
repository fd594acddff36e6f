//! Tile faces, and the still pictures made of them.

use leptos::prelude::*;

use super::{block, span};
use crate::engine::stack::{LAYOUT, Place, Tier};
use crate::engine::word::{Guess, Mark};

/// From 2 up. tokens.css has their colours.
const GLAZES: [&str; 20] = [
    "Bisque",
    "Shino",
    "Celadon",
    "Jun blue",
    "Turquoise",
    "Cobalt",
    "Amber",
    "Persimmon",
    "Oxblood",
    "Aubergine",
    "Gold lustre",
    "Oribe",
    "Oil spot",
    "Peach bloom",
    "Tea dust",
    "Hare’s fur",
    "Moon white",
    "Wood ash",
    "Lapis",
    "Kiln star",
];

/// The glaze of the tile 2 to this power.
pub fn glaze_name(power: u32) -> &'static str {
    GLAZES[(power as usize).clamp(1, GLAZES.len()) - 1]
}

pub fn glaze_class(power: u32) -> String {
    format!("glaze glaze-{}", power.clamp(1, GLAZES.len() as u32))
}

/// A face as the engine writes it: a number, or a letter that is upper case if charged.
pub fn face(face: &str) -> AnyView {
    let class = match face.parse::<u32>() {
        Ok(value) => format!("{} digits-{}", glaze_class(value.trailing_zeros()), face.len()),
        Err(_) if is_charged(face) => "letter is-charged".to_owned(),
        Err(_) => "letter".to_owned(),
    };
    block(&format!("face {class}"), vec![span("face-text", face)])
}

pub fn is_charged(face: &str) -> bool {
    face.starts_with(|character: char| character.is_ascii_uppercase())
}

/// A Merge tile on its own, outside a board.
pub fn swatch(power: u32) -> AnyView {
    block("swatch", vec![face(&(1u32 << power.min(31)).to_string())])
}

/// A picture for the eye, which a screen reader hears as `label`, or not at all if that is empty.
pub fn picture(class: &str, label: &str, parts: Vec<AnyView>) -> AnyView {
    let (role, label, is_hidden) =
        if label.is_empty() { (None, None, Some("true")) } else { (Some("img"), Some(label.to_owned()), None) };
    view! { <div class=class.to_owned() role=role aria-label=label aria-hidden=is_hidden>{parts}</div> }.into_any()
}

/// A small picture of any game's board, or of the first rows of a square one.
pub fn mini_board(faces: &[String], label: &str) -> AnyView {
    if faces.len() == LAYOUT.len() {
        let tile = |(place, face): (&Place, &String)| {
            let [x, y] = [place.column, place.row].map(|coordinate| coordinate.to_string());
            view! {
                <span class=format!("layer-{}", place.layer) style=("--x", x) style=("--y", y)>{face.clone()}</span>
            }
            .into_any()
        };
        return picture(
            "mini-pile",
            label,
            LAYOUT.iter().zip(faces).filter(|(_, face)| !face.is_empty()).map(tile).collect(),
        );
    }
    let cell = |text: &String| if text.is_empty() { span("well", "") } else { face(text) };
    picture(
        if faces.len() > 16 { "mini-board side-5" } else { "mini-board side-4" },
        label,
        faces.iter().map(cell).collect(),
    )
}

pub fn tier(tier: Tier) -> AnyView {
    span(&format!("tier tier-{}", tier as u8), tier.name())
}

fn mark_name(mark: Mark) -> &'static str {
    match mark {
        Mark::Correct => "correct",
        Mark::Present => "present",
        Mark::Absent => "absent",
    }
}

/// `D absent, O absent, D correct…`
pub fn spoken_guess(guess: &Guess) -> String {
    let spoken: Vec<_> = guess
        .letters
        .iter()
        .zip(guess.marks)
        .map(|(letter, mark)| format!("{} {}", letter.upper(), mark_name(mark)))
        .collect();
    spoken.join(", ")
}

/// One place of a guess.
pub fn slot(class: &str, letter: &str) -> AnyView {
    view! { <span class=format!("slot {class}") data-letter=letter.to_owned()>{letter.to_owned()}</span> }.into_any()
}

pub fn marked_guess(class: &str, guess: &Guess) -> AnyView {
    let slots = guess
        .letters
        .iter()
        .zip(guess.marks)
        .map(|(letter, mark)| slot(&format!("is-{}", mark_name(mark)), &letter.to_string()));
    picture(&format!("guess {class}"), &spoken_guess(guess), slots.collect())
}
