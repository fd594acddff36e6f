//! What Play shows when there is no game to show.

use std::sync::Arc;

use leptos::prelude::*;

use crate::engine::Mode;
use crate::formats::GameLink;
use crate::store::opening::Closed;
use crate::ui::screens::message_page;
use crate::ui::widgets::waiting::with_dictionary;
use crate::ui::widgets::{button, link, nothing};

pub fn view(reason: Closed) -> AnyView {
    let (title, text) = match reason {
        Closed::BadLink(error) => (
            "This link does not work",
            format!("Wordkiln cannot open it, because {error}. Your own games are untouched."),
        ),
        Closed::BeforeFirstPuzzle => (
            "Check your clock",
            "This device’s date is before the first Daily, on 1 January \
            2026. Set it right to play today’s."
                .to_owned(),
        ),
        Closed::ClockBehind => (
            "Check your clock",
            "This device’s date is earlier than the last Daily that you \
            played. Your streak is safe, and the Daily returns when the date catches up."
                .to_owned(),
        ),
        Closed::FuturePuzzle => ("Still in the kiln", "That Daily belongs to a day that has not come yet.".to_owned()),
        Closed::Spoiler => (
            "No peeking",
            "This replay would give the answer away. Finish that Daily first, then \
            open the link again."
                .to_owned(),
        ),
    };
    let daily = match reason {
        Closed::BeforeFirstPuzzle | Closed::ClockBehind => nothing(),
        _ => link("Play the Daily", "button primary", &GameLink::to_mode(Mode::WordDaily)),
    };
    message_page(title, &text, vec![daily, button("Practice", "", || super::go_to(Mode::WordPractice))])
}

pub fn awaiting_dictionary(mode: Mode, open: Arc<dyn Fn() + Send + Sync>) -> AnyView {
    let progress = with_dictionary(move || open());
    message_page(
        &format!("{} {}", mode.kind().name(), mode.name()),
        "Stack needs its dictionary. It is fetched once, and kept for offline play.",
        vec![progress],
    )
}
