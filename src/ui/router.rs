//! From the address to a screen.

use leptos::prelude::*;

use super::scope::on_window;
use super::widgets::{afresh, dialog};
use super::{appearance, play, screens};
use crate::formats::Address;
use crate::platform::{elements, page};
use crate::store::Watched;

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
    static SHOWN: Watched<Address> = Watched::default();
static FIRST: Address = located();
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
    screen_at(&SHOWN.with(Watched::get))
}

/// Goes to the screen before, or to Play from the one that the visit began on, behind which lies another site.
pub fn back() {
    if FIRST.with(|first| *first == located()) { page::go("#/play") } else { page::go_back() }
}

fn show_located() {
    SHOWN.with(|shown| shown.set(located()));
    dialog::close();
    page::scroll_to_top();
    // Queued behind the render that the notification has just queued.
    queue_microtask(|| elements::focus("main h1"));
}

pub fn outlet() -> AnyView {
    SHOWN.with(|shown| shown.set(FIRST.with(Address::clone)));
    on_window("hashchange", |_| {
        // A cross-fade holds input back for its length, which a game must never do.
        if appearance::is_still() || screen_at(&located()).tab == "play" {
            show_located();
        } else {
            page::cross_fade(show_located);
        }
    });
    afresh(|| {
        let screen = current();
        page::set_title(&format!("{} · Wordkiln", screen.title));
        untrack(|| (screen.render)(&SHOWN.with(Watched::get)))
    })
}
