//! The link that adds a friend, and the list that it adds to.

use leptos::prelude::*;

use super::message_page;
use crate::formats::{Address, Friend};
use crate::platform::page;
use crate::store::{friends, player};
use crate::ui::widgets::share;
use crate::ui::widgets::{block, button, link, list, live, paragraph, section, span};

pub fn screen(address: &Address) -> AnyView {
    let id = address.parameter("id").unwrap_or_default().to_ascii_lowercase();
    let board = vec![
        link("Friends’ leaderboard", "button primary", "#/leaderboard?scope=friends"),
        link("Play", "button", "#/play"),
    ];
    match friends::check(&id) {
        Ok(()) => {
            friends::add(Friend { id, name: None });
            message_page(
                "Friend added",
                "Their results now show under Friends on every leaderboard. Play today’s word puzzle to see how you \
                compare. The list stays on this device.",
                board,
            )
        }
        Err(reason) => message_page("No friend added", reason, board),
    }
}

pub fn manage() -> AnyView {
    let invitation = live(|| match player::known().and_then(|player| player.id) {
        Some(id) => {
            let share = share::buttons("Copy my link", move || format!("{}#/friend?id={id}", page::site_address()));
            block(
                "fields",
                vec![
                    paragraph(
                        "",
                        "Whoever opens your link sees you on their Friends boards. Ask for theirs in return.",
                    ),
                    share,
                ],
            )
        }
        None => paragraph("", "Finish a ranked game, and you get a link to send to your friends."),
    });
    let friend = |Friend { id, name }| {
        let name = span("game-text", &name.unwrap_or(format!("Player {}", id.get(..6).unwrap_or(&id))));
        block("game", vec![name, button("Remove", "small", move || friends::remove(&id))])
    };
    section(
        "panel",
        "Your friends",
        vec![invitation, live(move || list("games", friends::list().into_iter().map(friend).collect()))],
    )
}
