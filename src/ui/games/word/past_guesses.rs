use leptos::either::Either;
use leptos::prelude::*;

use crate::engine::word::{LENGTH, Word};
use crate::ui::components::{GuessSlot, Keyed, MarkedGuess};

/// A row for each guess that the mode allows.
#[component]
pub fn PastGuesses(word: Memo<Word>) -> impl IntoView {
    let (made_before, limit) = word.with_untracked(|word| (word.guesses().len(), word.guess_limit()));
    let row = move |index: usize| {
        let class = if index >= made_before { "is-new" } else { "" };
        view! {
            <li>
                <Keyed by=Memo::new(move |_| word.read().guesses().get(index).copied()) let:guess>
                    {match guess {
                        Some(guess) => Either::Left(view! { <MarkedGuess guess class /> }),
                        None => Either::Right(view! { <BlankGuess /> }),
                    }}
                </Keyed>
            </li>
        }
    };
    let class = move || match word.read().guesses().len() {
        0 => "is-early is-blank",
        1 | 2 => "is-early",
        _ => "",
    };
    view! {
        <div class=class>
            <ol class="past-guesses">{(0..limit.into()).map(row).collect_view()}</ol>
        </div>
    }
}

#[component]
fn BlankGuess() -> impl IntoView {
    view! { <div class="guess" aria-hidden="true">{(0..LENGTH).map(|_| view! { <GuessSlot /> }).collect_view()}</div> }
}
