use leptos::prelude::*;

use crate::engine::words::masked_upper;
use crate::engine::{Kind, Mode};
use crate::formats::Origin;
use crate::links::Screen;
use crate::locale::t;
use crate::store::game::{Session, use_game};
use crate::store::use_store;
use crate::ui::components::{Button, Question, Variant, use_confirm};
use crate::ui::feedback::use_last_word;
use crate::ui::hooks::use_navigation;

/// Gives a function that goes to the player's own game of a mode, and starts a new one if the last has finished.
pub fn use_go_to_mode() -> impl Fn(Mode) + Copy + Send + Sync {
    let (store, navigation) = (use_store(), use_navigation());
    move |mode| {
        store.remove_if_finished(mode);
        navigation.go(Screen::own_game(mode));
    }
}

/// Gives a callback that replaces the current game, after asking if it is in progress.
fn use_restart() -> Callback<()> {
    let (last_word, game, confirm) = (use_last_word(), use_game(), use_confirm());
    let give_up = move || {
        // A linked game comes again, so its word stays hidden.
        if game.mode.kind() == Kind::Word && game.origin == Origin::Own {
            let word = masked_upper(&game.with(Session::result).word);
            last_word.leave(t!("The last word was {word}.", word));
        }
        game.restart();
    };
    Callback::new(move |()| {
        if !game.with(|session| session.is_in_progress() && !session.is_at_target()) {
            return game.restart();
        }
        let text = match game.mode.kind() {
            _ if game.with(Session::is_fork) => t!("This one goes back to where you began it."),
            Kind::Word => t!("This one ends here, unsolved."),
            Kind::Merge | Kind::Stack if game.origin == Origin::Own && !game.with(Session::is_ranked) => {
                t!("This one ends here, and goes into your history as it stands. It will not be ranked.")
            }
            Kind::Merge | Kind::Stack => t!("This one ends here, and goes into your history as it stands."),
        };
        let (title, yes) = match game.origin {
            Origin::Own => (t!("Start a new game?"), t!("New game")),
            Origin::Link | Origin::Sample => (t!("Start this game again?"), t!("Restart")),
        };
        confirm.ask(Question { title, text: text.to_owned(), yes }, give_up);
    })
}

/// "Normal" alone would not say where it leads.
fn practice_label(daily: Mode) -> &'static str {
    match daily.kind() {
        Kind::Word | Kind::Merge => daily.kind().practice().name(),
        Kind::Stack => t!("A full pile"),
    }
}

/// The menu's way on: Practice from a Daily, which waits; the same game again from a link; or a new one.
pub(super) fn use_way_on() -> (&'static str, Callback<()>) {
    let (game, go_to) = (use_game(), use_go_to_mode());
    match game.origin {
        Origin::Own if game.mode.is_daily() => {
            (practice_label(game.mode), Callback::new(move |()| go_to(game.mode.kind().practice())))
        }
        Origin::Own => (t!("New game"), use_restart()),
        Origin::Link | Origin::Sample => (t!("Restart"), use_restart()),
    }
}

/// The way on from an end card, to the player's own game. Its label says whether that is a new one.
#[component]
pub fn NewGameButton(#[prop(optional)] variant: Variant, #[prop(optional)] small: bool) -> impl IntoView {
    let (store, game, go_to) = (use_store(), use_game(), use_go_to_mode());
    let go = |mode| Callback::new(move |()| go_to(mode));
    let (label, on_press) = match game.origin {
        _ if game.mode.is_daily() => (practice_label(game.mode), go(game.mode.kind().practice())),
        _ if game.mode.is_custom() => (t!("Hide a word of your own"), go(game.mode)),
        Origin::Own => (t!("New game"), use_restart()),
        _ if store.own_game(game.mode).is_some_and(|own| own.is_in_progress()) => {
            (t!("Back to my game"), go(game.mode))
        }
        Origin::Link | Origin::Sample => (t!("New game"), go(game.mode)),
    };
    view! { <Button variant small on_press>{label}</Button> }
}
