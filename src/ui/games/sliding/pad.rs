use leptos::ev::KeyboardEvent;
use leptos::prelude::*;

use crate::engine::{Action, Direction};
use crate::locale::t;
use crate::store::game::use_game;
use crate::store::use_store;
use crate::ui::components::{Glyph, Tool};
use crate::ui::game_parts::use_input;

/// Buttons that slide the board, unless the player has turned them off.
#[component]
pub fn Pad() -> impl IntoView {
    let (settings, game, input) = (use_store().settings, use_game(), use_input());
    let arrow = move |direction: Direction| {
        view! {
            <Tool
                glyph=Glyph::from(direction)
                label=t!("Slide {direction}", direction = direction.spoken())
                enabled=move || game.is_playing()
                on_press=move || input.act(Action::Slide(direction))
            />
        }
    };
    view! {
        <Show when=move || settings.get().pad>
            <div class="pad">{[Direction::Left, Direction::Up, Direction::Down, Direction::Right].map(arrow)}</div>
        </Show>
    }
}

pub fn arrow_key(event: &KeyboardEvent) -> Option<Direction> {
    match event.key().as_str() {
        "ArrowLeft" => Some(Direction::Left),
        "ArrowUp" => Some(Direction::Up),
        "ArrowRight" => Some(Direction::Right),
        "ArrowDown" => Some(Direction::Down),
        _ => None,
    }
}
