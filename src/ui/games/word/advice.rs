//! What the note says in Word. It is all the teaching that a player who skips the guide gets.

use leptos::prelude::*;

use crate::engine::word::{CustomWord, Knowledge, Slot, Word};
use crate::engine::{Event, Game, Mode, Start, WordRules};
use crate::links::Screen;
use crate::locale::t;
use crate::store::game::use_game;
use crate::store::use_store;
use crate::ui::components::{Keyed, Legend, LegendKey, Link, LiveText};
use crate::ui::feedback::narration;
use crate::ui::game_parts::{LeaveForToday, Note, NoteLine, use_is_yesterdays, use_note};

/// For so many moves, the note says what the game and its day are about.
const OPENING_MOVES: u32 = 3;

#[derive(Clone, PartialEq)]
enum WordAdvice {
    /// A guess has just been marked.
    Marks,
    Yesterdays,
    /// Practice, reached from a Daily, must not look like the loss of the day's attempt.
    DailyIsSaved,
    Jam(String),
    Tip,
}

#[component]
pub fn Advice(word: Memo<Word>) -> impl IntoView {
    let (dailies, game, note, is_yesterdays) = (use_store().dailies, use_game(), use_note(), use_is_yesterdays());
    let has_just_guessed = RwSignal::new(false);
    game.on_events(move |events| {
        has_just_guessed.set(events.iter().any(|event| matches!(event, Event::Guessed { .. })));
        if game.is_playing() {
            events.iter().for_each(|event| explain(event, &word.read(), note));
        }
    });
    let daily = Mode::default();
    let has_left_daily = move || {
        game.mode == daily.kind().practice()
            && !game.with(|session| session.saved.is_begun())
            && dailies.is_in_progress(daily, dailies.current(daily))
    };
    let topic = Memo::new(move |_| match word.with(narration::jam_warning) {
        _ if has_just_guessed.get() => WordAdvice::Marks,
        Some(warning) => WordAdvice::Jam(warning),
        None if is_yesterdays.get() => WordAdvice::Yesterdays,
        None if has_left_daily() => WordAdvice::DailyIsSaved,
        None => WordAdvice::Tip,
    });
    let opening = StoredValue::new(opening_line(game.start()));
    let tip = move || match word.read() {
        word if word.moves() < OPENING_MOVES && word.guesses().is_empty() && !has_charge(&word) => opening.get_value(),
        word => tip(&word).to_owned(),
    };
    let instruction = Signal::derive(move || if game.is_playing() { word.with(instruction) } else { "" }.to_owned());
    view! {
        <NoteLine instruction>
            <Keyed by=topic let:topic>
                {match topic {
                    WordAdvice::Marks => view! { <MarksLegend /> }.into_any(),
                    WordAdvice::Yesterdays => view! { <LeaveForToday /> }.into_any(),
                    WordAdvice::DailyIsSaved => view! {
                        <div class="is-news">
                            {t!("This is Practice, and your Daily is saved.")} " "
                            <Link to=Screen::own_game(daily)>{t!("Back to the Daily")}</Link>
                        </div>
                    }
                    .into_any(),
                    WordAdvice::Jam(warning) => view! { <p class="is-warning">{warning}</p> }.into_any(),
                    WordAdvice::Tip => view! { <p><LiveText text=tip /></p> }.into_any(),
                }}
            </Keyed>
        </NoteLine>
    }
}

#[component]
fn MarksLegend() -> impl IntoView {
    view! {
        <Legend>
            <LegendKey sample="slot is-correct" meaning=t!("Right place") />
            <LegendKey sample="slot is-present" meaning=t!("Wrong place") />
            <LegendKey sample="slot is-absent" meaning=t!("Not needed") />
        </Legend>
    }
}

fn explain(event: &Event, word: &Word, note: Note) {
    match event {
        Event::Shuffled { rescue: true, .. } => note.show(narration::jam(word)),
        // The marks say more than the last letter's dot.
        Event::Guessed { .. } => note.clear(),
        Event::Committed { letter, in_answer: true, .. } => note.show(t!(
            "A solid dot: {letter} is in the word. Its place is checked when the bar is full.",
            letter = letter.upper()
        )),
        Event::Committed { letter, .. } => {
            note.show(t!("A hollow dot: {letter} is a decoy, so it leaves the board.", letter = letter.upper()));
        }
        _ => {}
    }
}

fn opening_line(start: Start) -> String {
    let goal = match start.word_rules() {
        Some(WordRules::V1) => t!("Find the hidden word. It is made of the letters that turn up."),
        _ if start.mode.is_custom() && !CustomWord::in_seed(start.seed).is_in_dictionary => {
            t!("The word is not in the dictionary: it may be a name.")
        }
        _ => t!("Five of the top letters make a word."),
    };
    start.word_day().map_or(goal.to_owned(), |day| format!("{goal} {}", day.news()))
}

fn has_charge(word: &Word) -> bool {
    word.grid().tiles().any(|(_, tile)| tile.charged)
}

fn is_guessing(word: &Word) -> bool {
    word.bar().iter().any(|slot| matches!(slot, Slot::Filled(_)))
}

/// A hollow dot is on show.
fn is_spoiled(word: &Word) -> bool {
    word.bar().iter().any(|&slot| matches!(slot, Slot::Filled(letter) if word.knowledge(letter) == Knowledge::Out))
}

fn tip(word: &Word) -> &'static str {
    match (has_charge(word), is_guessing(word)) {
        (true, _) if word.grid().empty_cells().next().is_none() => {
            t!("A full board is safe. If nothing can slide, it is reshuffled for free.")
        }
        _ if is_spoiled(word) => t!("This guess cannot win, but its marks will show where the other letters go."),
        (_, true) => t!("Any five letters make a guess, word or not."),
        (true, false) => t!("A tap is final, so let a later letter wait."),
        (false, false) if !word.guesses().is_empty() => t!("Letters in their right place stay. Spell only the rest."),
        (false, false) if word.rack().is_some() => t!("Find a word in the letters at the top. Tap them to mix them."),
        (false, false) => t!("The word is made of the letters that turn up."),
    }
}

/// Each fits one line of the narrowest phone.
fn instruction(word: &Word) -> &'static str {
    match (has_charge(word), is_guessing(word)) {
        (true, _) if is_spoiled(word) => t!("Tap any blue tiles that you can spare, or swipe."),
        (false, _) if is_spoiled(word) => t!("Swipe to merge any pair, and finish the guess."),
        (false, false) => t!("Swipe to merge two alike into a blue tile."),
        (false, true) => t!("Swipe to merge a pair of the letter you need."),
        (true, false) => t!("Tap blue tiles in your word’s order, or swipe on."),
        (true, true) => t!("Tap the letter you need if it is blue, or swipe."),
    }
}
