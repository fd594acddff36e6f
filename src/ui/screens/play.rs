use leptos::either::Either;
use leptos::prelude::*;

use super::not_open::NotOpenPage;
use crate::links::{GameLink, Screen};
use crate::locale::t;
use crate::store::game::opening;
use crate::store::use_store;
use crate::ui::components::Keyed;
use crate::ui::game_parts::GameProvider;
use crate::ui::games::FramedGame;
use crate::ui::hooks::{Tab, use_arrival, use_link, use_navigation, use_screen};

/// Opens the game that the address leads to, and makes the address name that very game.
#[component]
pub fn Play() -> impl IntoView {
    use_screen(t!("Play"), Some(Tab::Play));
    let (store, navigation, arrival, asked) = (use_store(), use_navigation(), use_arrival(), use_link::<GameLink>());
    // The same address can come to lead to another game: after New game, say, or at midnight.
    let openings = RwSignal::new(0u32);
    let open_again = move || *openings.write() += 1;
    let target = Memo::new(move |last: Option<&_>| {
        let asked = asked.get();
        let is_first = last.is_none() && arrival.is_first_screen();
        let resolve = if is_first { opening::resolve_first } else { opening::resolve };
        (openings.get(), untrack(|| resolve(store, asked?)))
    });
    Effect::new(move || {
        // It is read first. Brought up to date by `target`, its change would not wake this effect.
        let asked = asked.get();
        if let (_, Ok(link)) = target.get()
            && asked.as_ref() != Ok(&link)
        {
            navigation.replace(Screen::Play(link));
        }
    });

    view! {
        <Keyed by=target let((_, link))>
            {match link.and_then(|link| opening::open(store, link)) {
                Ok(session) => Either::Left(view! {
                    <GameProvider session on_replaced=open_again>
                        <FramedGame />
                    </GameProvider>
                }),
                Err(reason) => Either::Right(view! { <NotOpenPage reason on_retry=open_again /> }),
            }}
        </Keyed>
    }
}
