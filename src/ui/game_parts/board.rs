use leptos::html::Div;
use leptos::prelude::*;
use web_sys::{Element, HtmlElement};

use super::firing::Firing;
use crate::engine::Direction;
use crate::locale::t;
use crate::store::game::use_game;
use crate::tiles::Point;
use crate::ui::hooks::focus;

/// A motion of a whole board, or of one of its parts, that plays once.
#[derive(Clone, Copy)]
pub enum Pulse {
    Nudge(Direction),
    Win,
    Shake,
    Flip,
}

/// Plays the animation that `data-pulse` selects, from its start. No signal can say "again".
pub fn pulse(element: &HtmlElement, pulse: Option<Pulse>) {
    let _ = element.remove_attribute("data-pulse");
    let name = match pulse {
        None => return,
        Some(Pulse::Nudge(direction)) => &format!("nudge-{}", direction.name()),
        Some(Pulse::Win) => "win",
        Some(Pulse::Shake) => "shake",
        Some(Pulse::Flip) => "flip",
    };
    // Reading a size makes the browser notice the removal.
    element.client_width();
    let _ = element.set_attribute("data-pulse", name);
}

pub fn centre(element: &Element) -> Point {
    let rect = element.get_bounding_client_rect();
    Point { x: rect.left() + rect.width() / 2.0, y: rect.top() + rect.height() / 2.0 }
}

/// The board's element, for the parts around it.
#[derive(Clone, Copy)]
pub struct BoardHandle {
    element: NodeRef<Div>,
    pub(super) is_firing: RwSignal<bool>,
}

impl BoardHandle {
    pub(super) fn new() -> Self {
        Self { element: NodeRef::new(), is_firing: RwSignal::new(false) }
    }

    pub fn focus(self) {
        self.element.get_untracked().inspect(|board| focus(board));
    }

    /// Brings the whole game into view, on a page that has more.
    pub fn scroll_into_view(self) {
        self.element
            .get_untracked()
            .and_then(|board| board.closest(".play").ok()?)
            .inspect(|game| game.scroll_into_view());
    }

    pub fn pulse(self, motion: Option<Pulse>) {
        self.element.get_untracked().inspect(|board| pulse(board, motion));
    }
}

pub fn use_board() -> BoardHandle {
    expect_context()
}

/// The element that holds a game's tiles, with the hooks that outside programs rely on.
#[component]
pub fn Board(#[prop(into)] class: String, children: Children) -> impl IntoView {
    let (game, BoardHandle { element, is_firing }) = (use_game(), use_board());
    let status = move || <&str>::from(game.status.get());
    view! {
        <div
            node_ref=element
            class=class
            data-board=""
            data-mode=game.mode.id()
            data-seed=game.seed.to_string()
            data-rules=game.rules.to_string()
            data-lang=game.lang.code()
            data-status=status
            role="group"
            aria-label=t!("Board")
            tabindex="-1"
            translate="no"
        >
            {children()}
            <span class="board-sheen" />
            <Show when=move || is_firing.get()>
                <Firing on_skip=move || is_firing.set(false) />
            </Show>
        </div>
    }
}
