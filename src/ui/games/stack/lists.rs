//! The words that have been made, and the letters that are left: beside the pile on a desktop, a tap away on a phone.

use leptos::prelude::*;

use crate::engine::Letter;
use crate::engine::stack::{Accepted, Stack};
use crate::engine::words::{Rack, masked};
use crate::locale::t;
use crate::ui::components::{Button, Dialog, FittedWord, Glyph, Tool};

#[component]
pub fn Lists(stack: Memo<Stack>) -> impl IntoView {
    let letters = Memo::new(move |_| stack.with(|stack| Rack::of(&stack.letters_on(&stack.remaining()))));
    let words = Memo::new(move |_| stack.read().words().to_vec());
    view! {
        <div class="stack-lists">
            <h2>{t!("Letters left")}</h2>
            {move || view! { <LettersLeft letters=letters.get() /> }}
            <h2>{t!("My words")}</h2>
            {move || view! { <WordsSoFar words=words.get() /> }}
        </div>
    }
}

#[component]
pub fn ListsTool(stack: Memo<Stack>) -> impl IntoView {
    let is_open = RwSignal::new(false);
    let close = move || is_open.set(false);
    view! {
        <Tool glyph=Glyph::List label=t!("My words, letters left") on_press=move || is_open.set(true) />
        <Show when=move || is_open.get()>
            <Dialog title=t!("This pile") on_close=close>
                <Lists stack />
                <div class="actions">
                    <Button autofocus=true on_press=close>{t!("Close")}</Button>
                </div>
            </Dialog>
        </Show>
    }
}

#[component]
fn LettersLeft(letters: Rack) -> impl IntoView {
    let count = |letter: Letter| {
        view! {
            <li>
                <span>{letter.upper().to_string()}</span>
                <span>{format!(" ×{}", letters.count(letter))}</span>
            </li>
        }
    };
    view! { <ol class="letters-left" translate="no">{letters.distinct().map(count).collect_view()}</ol> }
}

/// The latest first.
#[component]
fn WordsSoFar(words: Vec<Accepted>) -> impl IntoView {
    let line = |Accepted { word, breakdown, .. }: &Accepted| {
        let (word, score) = (masked(word), breakdown.score().to_string());
        view! {
            <li>
                <FittedWord word />
                <span>{score}</span>
            </li>
        }
    };
    view! {
        <ol class="words-so-far" translate="no">{words.iter().rev().map(line).collect_view()}</ol>
        {words.is_empty().then(|| view! { <p class="fine-print">{t!("None yet.")}</p> })}
    }
}
