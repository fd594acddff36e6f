use leptos::prelude::*;

use crate::engine::{Kind, Mode};
use crate::formats::{GameLink, Origin};
use crate::store::game::use_game;
use crate::store::use_store;
use crate::ui::components::{Glyph, Question, Tool, use_confirm};
use crate::ui::hooks::use_navigation;

/// Gives a function that goes to the player's own game of a mode, and starts a new one if the last has finished.
pub fn use_go_to_mode() -> impl Fn(Mode) + Copy + Send + Sync {
    let (saves, navigation) = (use_store().saves, use_navigation());
    move |mode| {
        saves.remove_if_finished(mode);
        navigation.go(&GameLink::Own(mode).href());
    }
}

/// A Daily leads on to Practice and a linked game to the player's own; both stay as they are.
pub fn use_new_game() -> Callback<()> {
    let (game, confirm, go_to) = (use_game(), use_confirm(), use_go_to_mode());
    Callback::new(move |()| {
        if game.mode.is_daily() {
            go_to(game.mode.kind().practice());
        } else if game.origin == Origin::Link {
            go_to(game.mode);
        } else if game.with(|session| session.is_in_progress() && !session.is_at_target()) {
            let text = match game.mode.kind() {
                Kind::Word => "This one ends here, unsolved.",
                Kind::Merge | Kind::Stack => "This one ends here, and goes into your log as it stands.",
            };
            let question = Question { title: "Start a new game?", text: text.to_owned(), yes: "New game" };
            confirm.ask(question, move || game.restart());
        } else {
            game.restart();
        }
    })
}

#[component]
pub fn NewGameTool() -> impl IntoView {
    view! { <Tool glyph=Glyph::New label="New game" on_press=use_new_game() /> }
}
