use leptos::prelude::*;

use super::advice::Advice;
use super::ending::WordEnding;
use super::invitation::Invitation;
use super::parts::WordParts;
use super::past_guesses::PastGuesses;
use crate::engine::Action;
use crate::engine::word::Word;
use crate::locale::t;
use crate::store::game::{Purpose, use_game};
use crate::ui::background::in_chunk;
use crate::ui::components::{Glyph, Loaded, Tool};
use crate::ui::game_parts::{AfterFinale, Ending, LazyEnding, use_input};
use crate::ui::games::sliding::Pad;

in_chunk! {
    fn load_ending(word: Memo<Word>, ending: Ending) -> Loaded {
        Ok(ViewFn::from(move || view! { <WordEnding word ending /> }))
    }
}

#[component]
pub fn WordGame(word: Memo<Word>) -> impl IntoView {
    let (game, input) = (use_game(), use_input());
    let is_played = game.purpose == Purpose::Play;
    let has_shuffles = game.start().word_setup().is_some_and(|setup| setup.shuffles > 0);
    let can_shuffle = move || word.read().shuffles_left() > 0 && game.is_playing();
    view! {
        <WordParts word>
            <PastGuesses word />
            {is_played.then(|| view! { <Invitation word /> })}
        </WordParts>
        {is_played.then(|| view! {
            <Advice word />
            <div class="play-controls">
                <Pad />
                {has_shuffles.then(|| view! {
                    <Tool
                        glyph=Glyph::Shuffle
                        label=move || t!("Shuffle {left}", left = word.read().shuffles_left())
                        enabled=can_shuffle
                        explains=true
                        once=true
                        on_press=move || input.act(Action::Shuffle)
                    />
                })}
                <p class="fine-print key-hint">{t!("Arrows slide. Type a letter to take its blue tile.")}</p>
            </div>
            <AfterFinale let:ending>
                <LazyEnding ending load=move || Box::pin(load_ending(word, ending)) />
            </AfterFinale>
        })}
    }
}
