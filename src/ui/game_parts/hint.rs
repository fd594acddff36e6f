use leptos::prelude::*;

use crate::formats::Origin;
use crate::locale::t;
use crate::store::game::use_game;
use crate::ui::components::{Question, use_confirm};

/// Gives a callback that runs `hint`, after asking if that would cost the game its rank. It takes a warning of what the
/// hint cannot do, for the question to begin with.
pub fn use_hint_question(hint: impl Fn() + Copy + Send + Sync + 'static) -> Callback<&'static str> {
    let (game, confirm) = (use_game(), use_confirm());
    Callback::new(move |warning| {
        if game.origin == Origin::Own && !game.with(|session| session.game.hinted()) {
            let text = format!("{warning} {}", t!("A game with a hint is not ranked, and does not count as a best."))
                .trim_start()
                .to_owned();
            confirm.ask(Question { title: t!("Take a hint?"), text, yes: t!("Take a hint") }, hint);
        } else {
            hint();
        }
    })
}
