use leptos::either::Either;
use leptos::ev;
use leptos::html::Div;
use leptos::prelude::*;
use wasm_bindgen::JsCast;

use super::guess_bar::GuessBar;
use super::letters::Letters;
use super::rack::Rack;
use crate::engine::word::Word;
use crate::engine::{Action, Game, Letter};
use crate::locale::t;
use crate::platform::text::with_accents_joined;
use crate::store::game::{Purpose, use_game};
use crate::tiles::letter_in_rack;
use crate::ui::components::{Figure, LiveText};
use crate::ui::game_parts::{GameHead, centre, on_game_key, typed_letter, use_input, use_note};
use crate::ui::games::sliding::{SlidingBoard, arrow_key};
use crate::ui::hooks::use_window_event;

/// What a real game and the guided one share: figures, rack, guess bar, board and keys. Its children stand where the
/// past guesses go.
#[component]
pub fn WordParts(word: Memo<Word>, children: Children) -> impl IntoView {
    let (game, input, note) = (use_game(), use_input(), use_note());
    // People try to take a letter back, by a tap on the bar or by Backspace.
    let explain_bar = move || {
        if game.is_playing() && game.purpose == Purpose::Play {
            note.tell(t!("Blue tiles fill the slots from the left, and cannot be taken back. Any five make a guess."));
        }
    };
    // With no text field to compose in, a dead key's accent may not reach the letter after it.
    let (follows_dead_key, is_dead) = (StoredValue::new(false), StoredValue::new(false));
    use_window_event(ev::keydown, move |event| {
        follows_dead_key.set_value(is_dead.get_value());
        is_dead.set_value(event.is_instance_of::<ev::KeyboardEvent>() && event.key() == "Dead");
    });
    on_game_key(move |event| {
        if !game.is_playing() {
            return false;
        } else if let Some(direction) = arrow_key(event) {
            input.act(Action::Slide(direction));
        } else if event.key() == "Backspace" {
            explain_bar();
        } else if let Some(bare) = typed_letter(event) {
            let typed = with_accents_joined(&event.key()).parse().ok().and_then(Letter::from_latin);
            let typed = typed.filter(|typed| typed.without_accent() == bare).unwrap_or(bare);
            let wants_accent = event.shift_key() || follows_dead_key.get_value();
            let letter = letter_in_rack(typed, wants_accent, word.read().rack().unwrap_or_default());
            match word.with(|word| word.charged_cell(letter)) {
                Some(cell) => input.act(Action::Commit(cell)),
                None => note.tell(t!("No {letter} is charged. Slide two together first.", letter = letter.upper())),
            }
        } else {
            return false;
        }
        true
    });

    let bar = NodeRef::<Div>::new();
    let find_slot = Callback::new(move |slot: u8| {
        Some(centre(&bar.get_untracked()?.first_element_child()?.children().item(slot.into())?))
    });
    let guess_number = move || {
        let word = word.read();
        format!("{}/{}", word.guesses().len() + usize::from(game.is_playing()), word.guess_limit())
    };
    let letters = match word.read_untracked().rack() {
        Some(rack) => Either::Left(view! { <Rack word letters=rack.to_vec() /> }),
        None => Either::Right(view! { <Letters word /> }),
    };
    view! {
        <GameHead>
            <Figure label=t!("Guess")>
                <LiveText text=guess_number />
            </Figure>
            <Figure label=t!("Moves")>
                <LiveText text=move || word.read().moves().to_string() />
            </Figure>
        </GameHead>
        <div class="play-strip">{letters}</div>
        <div class="play-bar">
            <div class="before-bar">{children()}</div>
            <div node_ref=bar class="guess-bar" on:click=move |_| explain_bar()>
                <GuessBar word />
            </div>
        </div>
        <div class="play-board">
            <SlidingBoard find_slot />
        </div>
    }
}
