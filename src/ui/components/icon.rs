use leptos::prelude::*;
use strum::IntoStaticStr;

use crate::engine::Direction;

/// The shapes are masks in icons.css.
#[derive(Clone, Copy, PartialEq, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Glyph {
    Play,
    Modes,
    Stats,
    How,
    Settings,
    Left,
    Up,
    Right,
    Down,
    Shuffle,
    New,
    Undo,
    Hint,
    Swap,
    Flag,
    Back,
    Enter,
    Fold,
    List,
    Pause,
    Resume,
    Next,
    Previous,
    Crown,
    Leave,
    More,
    Smile,
}

impl From<Direction> for Glyph {
    fn from(direction: Direction) -> Self {
        match direction {
            Direction::Left => Self::Left,
            Direction::Up => Self::Up,
            Direction::Right => Self::Right,
            Direction::Down => Self::Down,
        }
    }
}

#[component]
pub fn Icon(#[prop(into)] glyph: Signal<Glyph>) -> impl IntoView {
    view! { <span class=move || format!("icon icon-{}", <&str>::from(glyph.get())) /> }
}
