//! What the note says in Word. It is all the teaching that a player who skips the guide gets.

use leptos::prelude::*;

use crate::engine::word::{Slot, Word};
use crate::engine::{Event, Game, Mode};
use crate::links::Screen;
use crate::store::game::use_game;
use crate::store::use_store;
use crate::ui::components::{Keyed, Legend, LegendKey, Link, LiveText};
use crate::ui::game_parts::{LeaveForToday, Note, NoteLine, use_is_yesterdays, use_note};

/// For so many moves, the note says what the game is about.
const OPENING_MOVES: u32 = 3;

#[derive(Clone, PartialEq)]
enum WordAdvice {
    /// A guess has just been marked.
    Marks,
    Yesterdays,
    /// Practice, reached from a Daily, must not look like the loss of the day's attempt.
    DailyIsSaved,
    NextStep,
}

#[component]
pub fn Advice(word: Memo<Word>) -> impl IntoView {
    let (dailies, game, note, is_yesterdays) = (use_store().dailies, use_game(), use_note(), use_is_yesterdays());
    let has_just_guessed = RwSignal::new(false);
    game.on_events(move |events| {
        has_just_guessed.set(events.iter().any(|event| matches!(event, Event::Guessed { .. })));
        if game.is_playing() {
            events.iter().for_each(|event| explain(event, note));
        }
    });
    let daily = Mode::default();
    let has_left_daily = move || {
        game.mode == daily.kind().practice()
            && !game.with(|session| session.saved.is_begun())
            && dailies.is_in_progress(daily, dailies.current(daily))
    };
    let topic = Memo::new(move |_| match is_yesterdays.get() {
        _ if has_just_guessed.get() => WordAdvice::Marks,
        true => WordAdvice::Yesterdays,
        false if has_left_daily() => WordAdvice::DailyIsSaved,
        false => WordAdvice::NextStep,
    });
    let next_step = move || word.with(next_step).to_owned();
    view! {
        <NoteLine>
            <Keyed by=topic let:topic>
                {match topic {
                    WordAdvice::Marks => view! { <MarksLegend /> }.into_any(),
                    WordAdvice::Yesterdays => view! { <LeaveForToday /> }.into_any(),
                    WordAdvice::DailyIsSaved => view! {
                        <div class="is-news">
                            "This is Practice, and your Daily is saved. "
                            <Link to=Screen::own_game(daily)>"Back to the Daily"</Link>
                        </div>
                    }
                    .into_any(),
                    WordAdvice::NextStep => view! { <p><LiveText text=next_step /></p> }.into_any(),
                }}
            </Keyed>
        </NoteLine>
    }
}

#[component]
fn MarksLegend() -> impl IntoView {
    view! {
        <Legend>
            <LegendKey sample="slot is-correct" meaning="Right place" />
            <LegendKey sample="slot is-present" meaning="Wrong place" />
            <LegendKey sample="slot is-absent" meaning="Not needed" />
        </Legend>
    }
}

fn explain(event: &Event, note: Note) {
    match event {
        Event::Shuffled { rescue: true, .. } => note.show("No slide was left, so the tiles were reshuffled for free."),
        // The marks say more than the last letter's dot.
        Event::Guessed { .. } => note.clear(),
        Event::Committed { letter, in_answer: true, .. } => note.show(format!(
            "A solid dot: {} is in the word. Its place is checked when the bar is full.",
            letter.upper()
        )),
        Event::Committed { letter, .. } => {
            note.show(format!("A hollow dot: {} is a decoy, so it leaves the board.", letter.upper()));
        }
        _ => {}
    }
}

fn next_step(word: &Word) -> &'static str {
    let has_charge = word.grid().tiles().any(|(_, tile)| tile.charged);
    let is_guessing = word.bar().iter().any(|slot| matches!(slot, Slot::Filled(_)));
    let has_rack = word.rack().is_some();
    match (has_charge, is_guessing) {
        (true, _) if word.grid().contents().iter().all(Option::is_some) => {
            "A full board is safe. Blue tiles merge too, and if nothing can slide, it is reshuffled for free."
        }
        (false, false) if has_rack && word.moves() < OPENING_MOVES => {
            "Five letters of the rack make the word. Swipe or use the arrows: two alike merge into a blue tile."
        }
        (false, false) if has_rack => {
            "Find a word in the rack, then merge pairs of its letters. Tap the rack to mix it."
        }
        (true, false) if has_rack => {
            "Tap blue tiles in the order of your word. A tap is final, so let a later letter wait."
        }
        (true, true) => "Tap a blue tile for the next slot. Any five letters make a guess, word or not.",
        (true, false) => "Tap a blue tile to put it in the first open slot, for good. Or slide on: it keeps.",
        (false, true) => "Any five letters make a guess, word or not. Slide two alike together to charge one.",
        (false, false) if word.moves() < OPENING_MOVES => {
            "Find the hidden word. Swipe or use the arrows: two of a letter merge into a blue, charged tile."
        }
        (false, false) => "The word is made of the letters that turn up. Slide two alike together to charge one.",
    }
}
