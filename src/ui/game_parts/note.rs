//! The line beside the board that says what has just happened, or what to do.

use leptos::prelude::*;

use crate::formats::Origin;
use crate::links::Screen;
use crate::locale::t;
use crate::store::game::{CurrentGame, use_game};
use crate::store::use_store;
use crate::ui::components::{ButtonLink, LiveText, Variant};
use crate::ui::feedback::Announcer;
use crate::ui::hooks::use_arrival;

/// News, which stands until the next action.
#[derive(Clone, Copy)]
pub struct Note {
    news: RwSignal<Option<String>>,
    announcer: Announcer,
}

impl Note {
    /// It is made before the game's parts, so each action wipes the line before they write on it.
    pub(super) fn new(game: CurrentGame, announcer: Announcer) -> Self {
        let note = Self { news: RwSignal::new(None), announcer };
        game.on_events(move |_| note.clear());
        note
    }

    /// For what an event has announced already.
    pub fn show(self, text: impl Into<String>) {
        self.news.set(Some(text.into()));
    }

    /// Shows news, and announces it.
    pub fn tell(self, text: impl Into<String>) {
        let text = text.into();
        self.announcer.say(text.clone());
        self.show(text);
    }

    pub fn clear(self) {
        self.news.set(None);
    }
}

pub fn use_note() -> Note {
    expect_context()
}

/// Its children are what it says while the game goes on and there is no news.
#[component]
pub fn NoteLine(
    /// A second line, which no news replaces.
    #[prop(optional, into)]
    instruction: Option<Signal<String>>,
    children: ChildrenFn,
) -> impl IntoView {
    let (game, Note { news, .. }) = (use_game(), use_note());
    let (store, is_from_outside) = (use_store(), use_arrival().is_first_screen());
    // A link in a chat is often opened the morning after.
    let offers_today = Memo::new(move |_| {
        let is_untouched = game.with(|session| session.saved.origin == Origin::Link && !session.saved.is_begun());
        is_from_outside && is_untouched && store.dailies.is_waiting(game.mode)
    });
    let offer = move || {
        view! {
            <div class="todays-offer">
                <span>{t!("This is an earlier Daily.")}</span>
                <ButtonLink variant=Variant::Primary small=true to=Screen::own_game(game.mode)>{t!("Play today’s")}</ButtonLink>
            </div>
        }
    };
    view! {
        <div class="play-note">
            <Show when=move || offers_today.get()>{offer}</Show>
            <Show when=move || news.read().is_some()>
                <p class="is-news">
                    <LiveText text=move || news.get().unwrap_or_default() />
                </p>
            </Show>
            <Show when=move || news.read().is_none() && game.is_playing()>{children()}</Show>
            {instruction.map(|text| view! { <p class="instruction"><LiveText text /></p> })}
        </div>
    }
}
