//! What a game rarely needs.

use leptos::prelude::*;

use super::input::use_input;
use super::new_game::use_way_on;
use super::par::ParLine;
use crate::engine::{Action, Kind};
use crate::links::Screen;
use crate::store::game::{Session, use_game};
use crate::ui::components::{Button, ButtonLink, ChoiceDialog, Glyph, Icon, Question, use_confirm};

#[component]
pub fn GameMenu() -> impl IntoView {
    let (game, is_open, (label, go_on), give_up) = (use_game(), RwSignal::new(false), use_way_on(), use_give_up());
    let can_give_up =
        move || game.is_playing() && game.with(|session| session.game.word().is_some_and(|word| word.can_give_up()));
    let open = move |_| is_open.set(true);
    view! {
        <button type="button" class="head-button" aria-label="Menu" aria-haspopup="dialog" data-once="" on:click=open>
            <Icon glyph=Glyph::More />
        </button>
        <ChoiceDialog title="Menu" is_open>
            {untrack(|| game.with(Session::has_tile)).then(ParLine)}
            <Button on_press=go_on>{label}</Button>
            {untrack(can_give_up).then(|| view! { <Button on_press=give_up>"Give up"</Button> })}
            <ButtonLink to=Screen::How>"How to play"</ButtonLink>
            <ButtonLink to=Screen::Settings>"Settings"</ButtonLink>
        </ChoiceDialog>
    }
}

/// Gives a callback that ends a game of Word or Stack, after asking.
pub fn use_give_up() -> Callback<()> {
    let (game, input, confirm) = (use_game(), use_input(), use_confirm());
    let (title, text, in_a_daily) = match game.mode.kind() {
        Kind::Stack => (
            "Give up this pile?",
            "The game ends, and half the value of the leftover letters comes off your score.",
            " This Daily has no second try, and only a score above 0 keeps the streak.",
        ),
        Kind::Word | Kind::Merge => (
            "Give up this word?",
            "The game ends as a loss, and the word is shown.",
            " This Daily has no second try, and a loss ends your streak.",
        ),
    };
    Callback::new(move |()| {
        let text = text.to_owned() + game.with(Session::attempted_puzzle).map_or("", |_| in_a_daily);
        confirm.ask(Question { title, text, yes: "Give up" }, move || input.act(Action::GiveUp));
    })
}
