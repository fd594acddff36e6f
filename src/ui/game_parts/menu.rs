//! What a game rarely needs.

use leptos::prelude::*;

use super::input::use_input;
use super::new_game::use_way_on;
use super::par::ParLine;
use crate::engine::{Action, Kind};
use crate::links::Screen;
use crate::locale::t;
use crate::store::game::{Session, use_game};
use crate::ui::components::{Button, ButtonLink, ChoiceDialog, Glyph, Icon, Question, use_confirm};

#[component]
pub fn GameMenu() -> impl IntoView {
    let (game, is_open, (label, go_on), give_up) = (use_game(), RwSignal::new(false), use_way_on(), use_give_up());
    let can_give_up =
        move || game.is_playing() && game.with(|session| session.game.word().is_some_and(|word| word.can_give_up()));
    let open = move |_| is_open.set(true);
    view! {
        <button type="button" class="head-button" aria-label=t!("Menu") aria-haspopup="dialog" data-once="" on:click=open>
            <Icon glyph=Glyph::More />
        </button>
        <ChoiceDialog title=t!("Menu") is_open>
            {untrack(|| game.with(Session::has_tile)).then(ParLine)}
            <Button on_press=go_on>{label}</Button>
            {untrack(can_give_up).then(|| view! { <Button on_press=give_up>{t!("Give up")}</Button> })}
            <ButtonLink to=Screen::How>{t!("How to play")}</ButtonLink>
            <ButtonLink to=Screen::Settings>{t!("Settings")}</ButtonLink>
        </ChoiceDialog>
    }
}

/// Gives a callback that ends a game of Word or Stack, after asking.
pub fn use_give_up() -> Callback<()> {
    let (game, input, confirm) = (use_game(), use_input(), use_confirm());
    let (title, text, in_a_daily) = match game.mode.kind() {
        Kind::Stack => (
            t!("Give up this pile?"),
            t!("The game ends, and half the value of the leftover letters comes off your score."),
            t!("This Daily has no second try, and only a score above 0 keeps the streak."),
        ),
        Kind::Word | Kind::Merge => (
            t!("Give up this word?"),
            t!("The game ends as a loss, and the word is shown."),
            t!("This Daily has no second try, and a loss ends your streak."),
        ),
    };
    Callback::new(move |()| {
        let text = game.with(Session::attempted_puzzle).map_or(text.to_owned(), |_| format!("{text} {in_a_daily}"));
        confirm.ask(Question { title, text, yes: t!("Give up") }, move || input.act(Action::GiveUp));
    })
}
