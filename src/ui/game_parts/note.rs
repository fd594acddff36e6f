//! The line beside the board that says what has just happened, or what to do.

use leptos::prelude::*;

use crate::store::game::{CurrentGame, use_game};
use crate::ui::components::LiveText;
use crate::ui::feedback::Announcer;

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
    view! {
        <div class="play-note">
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
