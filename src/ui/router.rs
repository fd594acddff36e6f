//! From the address to a screen.

use std::cell::RefCell;

use leptos::prelude::*;

use super::scope::on_window;
use super::widgets::{dialog, live};
use super::{appearance, play, screens};
use crate::formats::Address;
use crate::platform::{elements, page};

pub struct Screen {
    pub path: &'static str,
    pub title: &'static str,
    /// The path of the menu item that stands for it.
    pub tab: &'static str,
    render: fn(&Address) -> AnyView,
}

pub static SCREENS: [Screen; 10] = [
    Screen { path: "play", title: "Play", tab: "play", render: play::screen },
    Screen { path: "modes", title: "Modes", tab: "modes", render: screens::modes::screen },
    Screen { path: "stats", title: "Stats", tab: "stats", render: screens::stats::screen },
    Screen { path: "how", title: "How to play", tab: "how", render: screens::how::screen },
    Screen { path: "settings", title: "Settings", tab: "settings", render: screens::settings::screen },
    Screen { path: "selftest", title: "Selftest", tab: "", render: screens::selftest::screen },
    Screen { path: "leaderboard", title: "Leaderboards", tab: "stats", render: screens::leaderboard::screen },
    Screen { path: "friend", title: "Friends", tab: "stats", render: screens::friend::screen },
    Screen { path: "archive", title: "Archive", tab: "modes", render: screens::archive::screen },
    Screen { path: "replay", title: "Replay", tab: "stats", render: play::replay::screen },
];

static NOT_FOUND: Screen = Screen { path: "", title: "Nothing on this shelf", tab: "", render: screens::not_found };

thread_local! {
    static SHOWN: RefCell<Address> = RefCell::new(located());
    static NAVIGATED: ArcTrigger = ArcTrigger::new();
}

fn located() -> Address {
    let [path, search, hash] = page::location();
    Address::parse(&path, &search, &hash)
}

fn screen_at(address: &Address) -> &'static Screen {
    let path = if address.screen.is_empty() { "play" } else { &address.screen };
    SCREENS.iter().find(|screen| screen.path == path).unwrap_or(&NOT_FOUND)
}

pub fn current() -> &'static Screen {
    NAVIGATED.with(ArcTrigger::track);
    SHOWN.with_borrow(screen_at)
}

fn show_located() {
    SHOWN.set(located());
    NAVIGATED.with(ArcTrigger::notify);
    dialog::close();
    page::scroll_to_top();
    // Queued behind the render that the notification has just queued.
    queue_microtask(|| elements::focus("main h1"));
}

pub fn outlet() -> AnyView {
    on_window("hashchange", |_| {
        // A cross-fade holds input back for its length, which a game must never do.
        if appearance::is_still() || screen_at(&located()).tab == "play" {
            show_located();
        } else {
            page::cross_fade(show_located);
        }
    });
    live(|| {
        let screen = current();
        page::set_title(&format!("{} · Wordkiln", screen.title));
        untrack(|| (screen.render)(&SHOWN.with_borrow(Address::clone)))
    })
}
