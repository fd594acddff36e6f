//! The end card's buttons.

use leptos::prelude::*;

use super::finale::Ending;
use super::mend::BackToGroup;
use super::par::use_par;
use crate::engine::Day;
use crate::links::{GameLink, Screen, share_text};
use crate::locale::t;
use crate::store::game::{Session, opening, use_game};
use crate::store::use_store;
use crate::ui::components::{Button, ButtonLink, ShareButtons, ShareTheDay, Variant, sender};
use crate::ui::hooks::use_navigation;

/// After a Daily, sharing is the thing to do. After the last of a day, the whole day can be shared too.
#[component]
pub fn AfterAttempt(day: Day) -> impl IntoView {
    let dailies = use_store().dailies;
    view! {
        <div class="end-next">
            <ShareResult />
            <Show when=move || dailies.next_unplayed(day).is_none()>
                <ShareTheDay day variant=Variant::Ordinary />
            </Show>
        </div>
    }
}

/// After any other game, playing on is.
#[component]
pub fn AfterOtherGame(ending: Ending, actions: ViewFnOnce) -> impl IntoView {
    let game = use_game();
    let (store, navigation) = (use_store(), use_navigation());
    let try_again = match game.with(|session| session.link.clone()) {
        GameLink::Seeded { .. } | GameLink::FromHere(..) if ending.is_over => {
            Some(Callback::new(move |()| game.restart()))
        }
        GameLink::Tile(..) => {
            Some(Callback::new(move |()| navigation.go(Screen::Play(opening::try_again(store, game.start())))))
        }
        _ => None,
    };
    let can_be_shared = !game.with(Session::is_fork) && !game.mode.is_custom();
    let actions = match game.with(|session| (session.to_mend(), session.saved.record.puzzle())) {
        (Some(target), _) => view! { <BackToGroup target /> }.into_any(),
        (None, Some(day)) if store.dailies.is_waiting(game.mode) && day < store.today.get() => view! {
            <ButtonLink variant=Variant::Primary to=Screen::own_game(game.mode)>{t!("Play today’s")}</ButtonLink>
            <ButtonLink to=Screen::archive(game.mode, day)>{t!("Another day")}</ButtonLink>
        }
        .into_any(),
        (None, Some(day)) => view! {
            <ButtonLink variant=Variant::Primary to=Screen::archive(game.mode, day)>{t!("Another day")}</ButtonLink>
        }
        .into_any(),
        (None, None) => actions.run(),
    };
    view! {
        <div class="actions">
            {actions}
            {try_again.map(|on_press| view! { <Button on_press>{t!("Try again")}</Button> })}
        </div>
        {can_be_shared.then(|| view! { <div class="quiet"><ShareResult /></div> })}
    }
}

#[component]
fn ShareResult() -> impl IntoView {
    let (store, game) = (use_store(), use_game());
    let par = use_par();
    let text = move || game.with(|session| share_text(&session.saved, &session.game, par.get(), sender(store)));
    view! { <ShareButtons copy_label=t!("Copy result") text /> }
}
