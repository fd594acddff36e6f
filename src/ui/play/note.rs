//! The line beside the board that says what has just happened, or what to do.

use std::cell::Cell;

use leptos::prelude::*;

use crate::ui::feedback::announce;
use crate::ui::scope::on_events;
use crate::ui::widgets::{Pane, block, paragraph};

thread_local! {
    static NOTE: Cell<Option<Pane>> = const { Cell::new(None) };
}

/// Must be called before the game's own listeners are added: each action wipes the line before they write on it.
pub fn prepare() {
    let pane = Pane::new();
    NOTE.set(Some(pane));
    on_events(move |_| pane.clear());
}

pub fn view(standing: fn() -> AnyView) -> AnyView {
    block("play-note", NOTE.get().map(|pane| pane.or_else(standing)).into_iter().collect())
}

/// Shows a view until the next action. For what an event has announced already.
pub fn show(render: impl Fn() -> AnyView + Send + Sync + 'static) {
    if let Some(pane) = NOTE.get() {
        pane.show(render);
    }
}

pub fn write(message: String) {
    show(move || paragraph("is-news", &message));
}

pub fn clear() {
    NOTE.get().into_iter().for_each(Pane::clear);
}

/// Shows a message, and announces it.
pub fn tell(message: String) {
    announce::say(&message);
    write(message);
}
