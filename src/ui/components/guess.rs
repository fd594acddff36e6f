use leptos::prelude::*;

use crate::engine::Letter;
use crate::engine::word::{Guess, Mark};
use crate::ui::feedback::narration;

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub enum SlotLook {
    #[default]
    Open,
    /// The open slot that the next commit fills.
    Next,
    Filled,
    /// Filled, with a dot that says whether its letter is in the word.
    Dotted {
        is_in_word: bool,
    },
    Marked(Mark),
}

/// One place of a guess.
#[component]
pub fn GuessSlot(#[prop(optional)] look: SlotLook, #[prop(optional, into)] letter: Option<char>) -> impl IntoView {
    let class = match look {
        SlotLook::Open => "slot",
        SlotLook::Next => "slot is-next",
        SlotLook::Filled => "slot is-filled",
        SlotLook::Dotted { is_in_word: true } => "slot is-filled has-dot-in",
        SlotLook::Dotted { is_in_word: false } => "slot is-filled has-dot-out",
        SlotLook::Marked(Mark::Correct) => "slot is-correct",
        SlotLook::Marked(Mark::Present) => "slot is-present",
        SlotLook::Marked(Mark::Absent) => "slot is-absent",
    };
    let letter = letter.map(String::from).unwrap_or_default();
    view! { <span class=class translate="no" data-letter=letter.clone()>{letter.clone()}</span> }
}

#[component]
pub fn MarkedGuess(guess: Guess, #[prop(optional)] class: &'static str) -> impl IntoView {
    let slot =
        |(letter, mark): (Letter, Mark)| view! { <GuessSlot look=SlotLook::Marked(mark) letter=letter.lower() /> };
    view! {
        <div class=format!("guess {class}") role="img" aria-label=narration::guess(&guess)>
            {guess.letters.into_iter().zip(guess.marks).map(slot).collect_view()}
        </div>
    }
}
