//! The latest word, with its score and meaning.

use leptos::either::Either;
use leptos::prelude::*;

use crate::engine::stack::{Accepted, Breakdown, Stack, is_vowel};
use crate::engine::words::masked;
use crate::engine::{Event, Letter};
use crate::locale::{t, tn};
use crate::store::game::use_game;
use crate::ui::components::{Definition, FittedWord, Keyed, LiveText, TierBadge};
use crate::ui::hooks::Timer;

const SHOWN_MS: u32 = 6000;

/// It has a place of its own, so it never covers the pile.
#[component]
pub fn WordNote(stack: Memo<Stack>) -> impl IntoView {
    let (latest, timer) = (RwSignal::new(None), Timer::new());
    use_game().on_events(move |events| match events.first() {
        Some(Event::Accepted { word, breakdown, .. }) => {
            latest.set(Some((word.clone(), *breakdown)));
            timer.after(SHOWN_MS, move || latest.set(None));
        }
        Some(Event::Undone) => latest.set(None),
        _ => {}
    });
    let between_words = move || match stack.read().best_word() {
        Some(Accepted { word, breakdown, .. }) => {
            t!(
                "Your best word so far is {word}, for {score} points.",
                word = word.to_ascii_uppercase(),
                score = breakdown.score()
            )
        }
        None => t!("Spell the whole pile away. Long words score most, and each word raises the combo.").to_owned(),
    };
    view! {
        <Keyed by=latest let:latest>
            {match latest {
                Some((word, breakdown)) => Either::Left(view! { <ScoredWord word breakdown /> }),
                None => Either::Right(view! { <p class="between-words"><LiveText text=between_words /></p> }),
            }}
        </Keyed>
    }
}

#[component]
fn ScoredWord(word: String, breakdown: Breakdown) -> impl IntoView {
    let Breakdown { letters, length_bonus, combo } = breakdown;
    let sum = t!(
        "({letters} for letters + {length_bonus} for length) × {combo} = {score}",
        letters,
        length_bonus,
        combo,
        score = breakdown.score()
    );
    view! {
        <div class="word-note">
            <div class="word-note-head">
                <span class="word-note-word">
                    <FittedWord word=masked(&word) />
                </span>
                <TierBadge word=word.clone() rarity=breakdown.rarity() />
            </div>
            <span class="fine-print">{sum}</span>
            <Definition fallback=shape(&word) word=word.clone() />
        </div>
    }
}

/// What can be said of a word with no definition.
fn shape(word: &str) -> String {
    let letters: Vec<Letter> = word.chars().filter_map(Letter::from_char).collect();
    let vowels = letters.iter().filter(|&&letter| is_vowel(letter)).count() as u32;
    let distinct = Letter::all().filter(|letter| letters.contains(letter)).count();
    tn!(
        vowels,
        "{letters} letters, {count} vowel, {distinct} distinct",
        "{letters} letters, {count} vowels, {distinct} distinct",
        letters = letters.len(),
        distinct
    )
}
