use leptos::either::Either;
use leptos::prelude::*;

use crate::engine::word::{LENGTH, Mark, Slot, Word};
use crate::engine::{Event, Letter};
use crate::locale::t;
use crate::store::game::{Purpose, use_game};
use crate::ui::components::{GuessSlot, Keyed, MarkedGuess, SlotLook};
use crate::ui::hooks::{Timer, use_pace};

/// How long a full bar stays up with its marks, unless the next commit comes first.
const REVEAL_MS: u32 = 1900;

/// The guess that is being made or, for a moment and at the end, the last one with its marks.
#[component]
pub fn GuessBar(word: Memo<Word>) -> impl IntoView {
    let (game, pace, timer) = (use_game(), use_pace(), Timer::new());
    let is_revealing = RwSignal::new(false);
    // The guide talks about the marks, so there they stay until the next action.
    let is_guided = game.purpose == Purpose::Guide;
    game.on_events(move |events| {
        if events.iter().any(|event| matches!(event, Event::Guessed { .. })) {
            is_revealing.set(true);
            if game.is_playing() && !is_guided {
                timer.after(pace.scale(REVEAL_MS), move || is_revealing.set(false));
            }
        } else if is_guided || matches!(events.first(), None | Some(Event::Committed { .. })) {
            is_revealing.set(false);
        }
    });
    let shown = Memo::new(move |_| {
        let is_shown = is_revealing.get() || !game.is_playing();
        word.with(|word| Some((word.guesses().len(), *word.guesses().last()?)).filter(|_| is_shown))
    });
    view! {
        <Keyed by=shown let:shown>
            {match shown {
                Some((_, guess)) => {
                    let class = if is_revealing.get() { "is-turning" } else { "" };
                    Either::Left(view! { <MarkedGuess guess class /> })
                }
                None => Either::Right(view! { <OpenBar word /> }),
            }}
        </Keyed>
    }
}

#[component]
fn OpenBar(word: Memo<Word>) -> impl IntoView {
    let places = Memo::new(move |_| word.with(|word| (0..LENGTH).map(|index| place(word, index)).collect::<Vec<_>>()));
    let label =
        move || t!("Your guess: {slots}", slots = places.get().into_iter().map(spoken).collect::<Vec<_>>().join(", "));
    view! {
        <div class="guess" role="img" aria-label=label>
            <For each=move || places.get() key=|place| *place let:place>
                {match place.letter {
                    Some(letter) => view! { <GuessSlot look=place.look letter=letter.lower() /> },
                    None => view! { <GuessSlot look=place.look /> },
                }}
            </For>
        </div>
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct BarSlot {
    index: usize,
    letter: Option<Letter>,
    look: SlotLook,
}

fn place(word: &Word, index: usize) -> BarSlot {
    let bar = word.bar();
    let look = match bar[index] {
        Slot::Open if bar.iter().position(|&slot| slot == Slot::Open) == Some(index) => SlotLook::Next,
        Slot::Open => SlotLook::Open,
        Slot::Locked(_) => SlotLook::Marked(Mark::Correct),
        Slot::Filled(letter) => SlotLook::Dotted { is_in_word: word.answer().contains(&letter) },
    };
    BarSlot { index, letter: bar[index].letter(), look }
}

fn spoken(BarSlot { letter, look, .. }: BarSlot) -> String {
    match (letter, look) {
        (None, _) => t!("a slot of the guess" => "open").to_owned(),
        (Some(letter), SlotLook::Dotted { is_in_word: true }) => t!("{letter} in the word", letter = letter.upper()),
        (Some(letter), SlotLook::Dotted { is_in_word: false }) => {
            t!("{letter} not in the word", letter = letter.upper())
        }
        (Some(letter), _) => t!("{letter} correct", letter = letter.upper()),
    }
}
