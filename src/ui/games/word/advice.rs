//! What the note says in Word. It is all the teaching that a player who skips the guide gets.

use leptos::ev::MouseEvent;
use leptos::prelude::*;

use crate::engine::word::{Slot, Word};
use crate::engine::{Event, Game, Mode};
use crate::formats::GameLink;
use crate::store::game::use_game;
use crate::store::use_store;
use crate::ui::components::{Keyed, Legend, LegendKey, Link, LiveText, use_confirm};
use crate::ui::game_parts::{Note, NoteLine, ask_before_giving_up, use_newer_daily, use_note};
use crate::ui::hooks::use_navigation;

/// For so many moves, the note says what the game is about.
const OPENING_MOVES: u32 = 3;

#[derive(Clone, PartialEq)]
enum Topic {
    /// A guess has just been marked.
    Marks,
    /// With the link to today's.
    Yesterdays(String),
    /// Practice, reached from a Daily, must not look like the loss of the day's attempt.
    DailyIsSaved,
    NextStep,
}

#[component]
pub fn Advice(word: Memo<Word>) -> impl IntoView {
    let (dailies, game, note, newer_daily) = (use_store().dailies, use_game(), use_note(), use_newer_daily());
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
    let topic = Memo::new(move |_| match newer_daily.get() {
        _ if has_just_guessed.get() => Topic::Marks,
        Some(href) => Topic::Yesterdays(href),
        None if has_left_daily() => Topic::DailyIsSaved,
        None => Topic::NextStep,
    });
    view! {
        <NoteLine>
            <Keyed by=topic let:topic>
                {match topic {
                    Topic::Marks => view! { <MarksLegend /> }.into_any(),
                    Topic::Yesterdays(href) => view! { <LeaveForToday href /> }.into_any(),
                    Topic::DailyIsSaved => view! {
                        <div class="is-news">
                            "This is Practice, and your Daily is saved. "
                            <Link href=GameLink::Own(daily).href()>"Back to the Daily"</Link>
                        </div>
                    }
                    .into_any(),
                    Topic::NextStep => view! { <p><LiveText text=move || word.with(next_step).to_owned() /></p> }.into_any(),
                }}
            </Keyed>
        </NoteLine>
    }
}

#[component]
fn LeaveForToday(href: String) -> impl IntoView {
    let (dailies, mode, confirm, navigation) = (use_store().dailies, use_game().mode, use_confirm(), use_navigation());
    let href = Signal::stored(href);
    let leave = move |event: MouseEvent| {
        event.prevent_default();
        ask_before_giving_up(dailies, confirm, mode, move || navigation.go(&href.get()));
    };
    view! {
        <div>
            "This is yesterday’s. Finish it, or give it up and "
            <Link href on:click=leave>"play today’s Daily"</Link>
        </div>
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
    match (has_charge, is_guessing) {
        (true, _) if word.grid().contents().iter().all(Option::is_some) => {
            "A full board is safe. Blue tiles merge too, and if nothing can slide, it is reshuffled for free."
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
