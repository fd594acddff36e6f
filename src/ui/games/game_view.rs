use leptos::prelude::*;

use super::merge::MergeGame;
use super::stack::StackGame;
use super::word::{GuidedGame, WordGame};
use crate::engine::AnyGame;
use crate::store::game::{Purpose, use_game};
use crate::ui::components::lazy_screen;
use crate::ui::game_parts::GameFrame;

/// The current game in its frame. Word is in the first download and Merge in a chunk of its own, so their arms must not
/// lead to `<GameView>`.
#[component]
pub fn FramedGame() -> impl IntoView {
    let game = use_game();
    match game.with(|session| session.game.clone()) {
        AnyGame::Word(word) if game.purpose != Purpose::Guide => {
            view! { <GameFrame><WordGame word=game.typed(*word, AnyGame::word) /></GameFrame> }.into_any()
        }
        AnyGame::Merge(_) => lazy_screen!(FramedMerge, in merge)(),
        _ => lazy_screen!(|| view! { <GameFrame><GameView /></GameFrame> })(),
    }
}

#[component]
fn FramedMerge() -> impl IntoView {
    let game = use_game();
    let framed = |merge| view! { <GameFrame><MergeGame merge=game.typed(merge, AnyGame::merge) /></GameFrame> };
    game.with(|session| session.game.merge().cloned()).map(framed)
}

/// The current game's parts. In a replay it leaves out its note, its controls and its end card.
#[component]
pub fn GameView() -> impl IntoView {
    let game = use_game();
    match game.with(|session| session.game.clone()) {
        AnyGame::Word(word) if game.purpose == Purpose::Guide => {
            view! { <GuidedGame word=game.typed(*word, AnyGame::word) /> }.into_any()
        }
        AnyGame::Word(word) => view! { <WordGame word=game.typed(*word, AnyGame::word) /> }.into_any(),
        AnyGame::Merge(merge) => view! { <MergeGame merge=game.typed(*merge, AnyGame::merge) /> }.into_any(),
        AnyGame::Stack(stack) => view! { <StackGame stack=game.typed(*stack, AnyGame::stack) /> }.into_any(),
    }
}
