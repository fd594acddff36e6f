use leptos::prelude::*;

use super::controls::StackControls;
use super::ending::StackEnding;
use super::lists::{Lists, ListsTool};
use super::picked_word::PickedWord;
use super::picks::Picks;
use super::pile::Pile;
use super::word_note::WordNote;
use crate::engine::Game;
use crate::engine::stack::Stack;
use crate::locale::{grouped, t};
use crate::store::game::{Purpose, use_game};
use crate::ui::components::{Figure, LiveText};
use crate::ui::game_parts::{AfterFinale, GameHead};

#[component]
pub fn StackGame(stack: Memo<Stack>) -> impl IntoView {
    let (game, picks) = (use_game(), Picks::new(stack));
    view! {
        <GameHead>
            <Figure label=t!("Score")>
                <LiveText text=move || grouped(stack.read().score()) />
            </Figure>
            <Figure label=t!("Combo")>
                <LiveText text=move || format!("×{}", stack.read().combo()) />
            </Figure>
            <Figure label=t!("Tiles")>
                <LiveText text=move || stack.read().tiles_left().to_string() />
            </Figure>
        </GameHead>
        <div class="play-past">
            <WordNote stack />
            <ListsTool stack />
        </div>
        <div class="play-bar">
            <PickedWord picks />
        </div>
        <div class="play-board">
            <Pile stack picks />
        </div>
        <div class="play-strip" role="group" aria-label=t!("This pile") tabindex="0">
            <Lists stack />
        </div>
        {(game.purpose == Purpose::Play).then(|| view! {
            <StackControls stack picks />
            <AfterFinale let:ending>
                <StackEnding stack ending />
            </AfterFinale>
        })}
    }
}
