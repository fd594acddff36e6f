use leptos::prelude::*;

use crate::engine::word::Word;
use crate::store::game::use_game;
use crate::ui::components::MarkedGuess;

/// The guesses before the one in the bar, each letter over its slot.
#[component]
pub fn PastGuesses(word: Memo<Word>) -> impl IntoView {
    let (game, made_before) = (use_game(), word.read_untracked().guesses().len());
    // The last guess of a game stays in the bar.
    let guesses = move || {
        let mut guesses: Vec<_> = word.read().guesses().iter().copied().enumerate().collect();
        guesses.pop_if(|_| !game.is_playing());
        guesses
    };
    let class = move |index| if index >= made_before { "is-new" } else { "" };
    view! {
        <ol class="past-guesses">
            <For each=guesses key=|(index, _)| *index let((index, guess))>
                <li>
                    <MarkedGuess guess class=class(index) />
                </li>
            </For>
        </ol>
    }
}
