//! The ways from one Daily to another.

use leptos::ev::MouseEvent;
use leptos::prelude::*;

use super::streak_question::ask_before_giving_up;
use crate::engine::Day;
use crate::links::{GameLink, Screen};
use crate::locale::t;
use crate::store::game::{Session, use_game};
use crate::store::use_store;
use crate::ui::components::{Link, use_confirm};
use crate::ui::hooks::use_navigation;

/// Whether the current game is an attempt at an older Daily than today's.
pub fn use_is_yesterdays() -> Memo<bool> {
    let (today, game) = (use_store().today, use_game());
    Memo::new(move |_| game.with(Session::attempted_puzzle).is_some_and(|day| day < today.get()))
}

/// For the note of such a game.
#[component]
pub fn LeaveForToday() -> impl IntoView {
    let (store, game, confirm, navigation) = (use_store(), use_game(), use_confirm(), use_navigation());
    let to = Signal::derive(move || Screen::Play(GameLink::to_attempt(game.mode, game.lang, store.today.get())));
    let leave = move |event: MouseEvent| {
        event.prevent_default();
        ask_before_giving_up(game.dailies(), confirm, game.mode, move || navigation.go(to.get()));
    };
    view! {
        <div>
            {t!("This is yesterday’s. Finish it, or give it up.")} " " <Link to on:click=leave>{t!("Play today’s Daily")}</Link>
        </div>
    }
}

/// The next Daily that has not been played.
#[component]
pub fn NextDaily(day: Day) -> impl IntoView {
    let (store, mode) = (use_store(), use_game().mode);
    let next = Memo::new(move |_| {
        let today = store.today.get();
        match day < today && store.dailies.is_waiting(mode) {
            true => {
                Some((t!("Play the new Daily").to_owned(), GameLink::to_attempt(mode, store.words.of(mode), today)))
            }
            false => store
                .dailies
                .next_unplayed(today)
                .map(|next| (t!("Next: {game}", game = next.kind().name()), GameLink::own(next))),
        }
    });
    let link =
        |(label, link): (String, GameLink)| view! { <Link to=Screen::Play(link) attr:data-once="">{label}</Link> };
    move || next.get().map(link)
}
