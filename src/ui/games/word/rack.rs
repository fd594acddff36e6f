//! The deck in the open: all of its cards, and the one that comes next.

use leptos::prelude::*;

use crate::engine::word::{Knowledge, Slot, Word};
use crate::engine::{Face, Letter, Rng};
use crate::locale::t;
use crate::platform::random;
use crate::store::game::use_game;
use crate::ui::components::{Keyed, TileFace};
use crate::ui::feedback::use_announcer;
use crate::ui::game_parts::{is_within, on_game_key};

#[derive(Clone, Copy, PartialEq)]
struct Card {
    letter: Letter,
    /// How many cards of the same letter come before it in the deck.
    copy: usize,
    /// How many places to the right it lay before the last mix.
    came_from: isize,
}

impl Card {
    /// Its class, and what is known of it. One of a doubled letter's cards can be placed before the other.
    fn look(self, word: &Word) -> (&'static str, &'static str) {
        let locks = word.bar().iter().filter(|&&slot| slot == Slot::Locked(self.letter)).count();
        match word.knowledge(self.letter) {
            _ if self.copy < locks => ("card-tile is-placed", t!("a letter" => "placed")),
            Knowledge::Untried => ("card-tile", ""),
            Knowledge::In | Knowledge::AllPlaced => ("card-tile is-in", t!("a letter" => "in")),
            Knowledge::Out => ("card-tile is-out", t!("a letter" => "out")),
        }
    }
}

/// Mixing the cards is an aid to thought, and no action.
#[component]
pub fn Rack(word: Memo<Word>, letters: Vec<Letter>) -> impl IntoView {
    let count = letters.len().to_string();
    let card = |(place, &letter)| Card {
        letter,
        copy: letters[..place].iter().filter(|&&other| other == letter).count(),
        came_from: 0,
    };
    let (cards, announcer) = (RwSignal::new(letters.iter().enumerate().map(card).collect::<Vec<_>>()), use_announcer());
    let spoken = move || {
        let say = |card: &Card| format!("{} {}", card.letter.upper(), card.look(&word.read()).1).trim_end().to_owned();
        cards.read().iter().map(say).collect::<Vec<_>>().join(", ")
    };
    // Voice control finds a button by the text on it. That comes last, since it is read out as one word.
    let label = move || {
        let letters: String = cards.read().iter().map(|card| card.letter.upper()).collect();
        t!("Rack: {cards}. Press to mix {letters}", cards = spoken(), letters)
    };
    let mix = move || {
        cards.update(|cards| *cards = mixed(cards));
        announcer.say(spoken());
    };
    let game = use_game();
    on_game_key(move |event| {
        (event.key() == " " && game.is_playing() && !is_within(event, "button, a")).then(mix).is_some()
    });
    let draw = move |card: Card| {
        view! {
            <span class=move || card.look(&word.read()).0 style:--came-from=card.came_from.to_string()>
                {card.letter.upper().to_string()}
            </span>
        }
    };
    view! {
        <div class="rack-row">
            <button
                type="button"
                class="rack"
                style:--letters=count
                translate="no"
                aria-label=label
                on:click=move |_| mix()
            >
                <Keyed by=cards let:cards>{cards.into_iter().map(draw).collect_view()}</Keyed>
            </button>
            <NextLetter word />
        </div>
    }
}

fn mixed(cards: &[Card]) -> Vec<Card> {
    let mut sources: Vec<usize> = (0..cards.len()).collect();
    Rng::new(random::next_u64(), "rack").shuffle(&mut sources);
    let moved = |(place, source): (usize, usize)| Card { came_from: source as isize - place as isize, ..cards[source] };
    sources.into_iter().enumerate().map(moved).collect()
}

#[component]
fn NextLetter(word: Memo<Word>) -> impl IntoView {
    let game = use_game();
    let next = Memo::new(move |_| word.read().next_letter().filter(|_| game.is_playing()));
    view! {
        <div class="next-letter">
            <span class="figure-label">{t!("the letter that comes next" => "Next")}</span>
            <div class="swatch">
                <Keyed by=next let:next>{next.map(|letter| view! { <TileFace face=Face::Letter(letter) /> })}</Keyed>
            </div>
        </div>
    }
}
