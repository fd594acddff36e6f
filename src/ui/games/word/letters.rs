use leptos::prelude::*;

use crate::engine::Letter;
use crate::engine::word::{Knowledge, LENGTH, Word};
use crate::locale::{t, tn};
use crate::ui::components::LiveText;

/// No answer has fewer different letters.
const FEWEST_LETTERS: usize = 3;

/// The strip of the letters seen so far, for rules version 1, which has no rack.
#[component]
pub fn Letters(word: Memo<Word>) -> impl IntoView {
    let seen = Memo::new(move |_| word.read().seen().to_vec());
    view! {
        <div class="letters">
            <ol class="chips">
                <For each=move || seen.get() key=|letter| *letter let:letter>
                    <Chip letter knowledge=Memo::new(move |_| word.read().knowledge(letter)) />
                </For>
            </ol>
            <p class="fine-print">
                <LiveText text=move || word.with(caption) />
            </p>
        </div>
    }
}

#[component]
fn Chip(letter: Letter, knowledge: Memo<Knowledge>) -> impl IntoView {
    let look = move || match knowledge.get() {
        Knowledge::Untried => ("chip is-untried", t!("a letter" => "untried")),
        Knowledge::In => ("chip is-in", t!("a letter" => "in")),
        Knowledge::Out => ("chip is-out", t!("a letter" => "out")),
        Knowledge::AllPlaced => ("chip is-placed", t!("a letter" => "all placed")),
    };
    view! {
        <li>
            <div class=move || look().0>
                <span class="chip-letter" translate="no">{letter.upper().to_string()}</span>
                <span class="visually-hidden">" "</span>
                <span class="chip-state">
                    <LiveText text=move || look().1.to_owned() />
                </span>
            </div>
        </li>
    }
}

/// It tells nothing that the player could not count, and so never whether a decoy is on show.
fn caption(word: &Word) -> String {
    let decoys = word.decoys().len();
    let deal = tn!(decoys, "The deal has {count} decoy", "The deal has {count} decoys");
    match word.seen().iter().filter(|&&letter| word.knowledge(letter) == Knowledge::Out).count() {
        0 if word.seen().len() < decoys + FEWEST_LETTERS => format!("{} {deal}", t!("More will turn up.")),
        0 if word.seen().len() < decoys + LENGTH => format!("{} {deal}", t!("More may turn up.")),
        0 => deal,
        found if found < decoys => t!("{deal}: {found} found", deal, found),
        _ => t!("Every decoy has been found").to_owned(),
    }
}
