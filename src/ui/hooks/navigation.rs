//! Where the player is, and what happens as they arrive somewhere else.

use leptos::html::H1;
use leptos::prelude::*;
use leptos_router::hooks::use_location;
use leptos_router::location::Location;

use super::focus::focus;
use super::pace::Pace;
use crate::formats::Address;
use crate::platform::page;
use crate::store::Store;

/// An item of the main menu.
#[derive(Clone, Copy, PartialEq)]
pub enum Tab {
    Play,
    Modes,
    Stats,
    HowToPlay,
    Settings,
}

#[derive(Clone, PartialEq)]
struct Place {
    address: Address,
    /// The path names the screen, and no hash twin overrides it.
    is_path_link: bool,
}

impl Place {
    fn of(location: &Location) -> Self {
        let (path, hash) = (location.pathname.read(), location.hash.read());
        let address = Address::parse(&path, &location.search.read(), &hash);
        Self { is_path_link: !hash.starts_with("#/") && !address.screen.is_empty(), address }
    }
}

#[derive(Clone, Copy)]
pub struct Navigation {
    /// The tab that stands for the screen.
    pub tab: RwSignal<Option<Tab>>,
    /// Each screen's heading, which takes focus on arrival.
    pub heading: NodeRef<H1>,
    /// It follows the router's location, a moment later where there is a cross-fade.
    shown: RwSignal<Place>,
    arrivals: RwSignal<u32>,
}

impl Navigation {
    pub fn new(store: Store, pace: Pace) -> Self {
        let location = use_location();
        let located = Memo::new(move |_| Place::of(&location));
        let navigation = Self {
            tab: RwSignal::new(None),
            heading: NodeRef::new(),
            shown: RwSignal::new(located.get_untracked()),
            arrivals: RwSignal::new(0),
        };
        let arrive = move || {
            store.today.refresh();
            navigation.shown.set(located.get_untracked());
            *navigation.arrivals.write() += 1;
            window().scroll_to_with_x_and_y(0.0, 0.0);
        };
        Effect::new(move || {
            let address = located.get().address;
            if address == navigation.shown.read_untracked().address {
                return;
            }
            // A cross-fade holds input back for its length, which a game must never do.
            if pace.is_still.get_untracked() || address.route() == "/play" {
                arrive()
            } else {
                page::cross_fade(arrive)
            }
        });
        Effect::watch(
            move || (navigation.arrivals.track(), navigation.heading.track()),
            move |_, _, _| navigation.focus_heading(),
            false,
        );
        navigation
    }

    pub fn address(self) -> Address {
        self.shown.read().address.clone()
    }

    pub fn is_path_link(self) -> bool {
        self.shown.read().is_path_link
    }

    pub fn focus_heading(self) {
        if let Some(heading) = self.heading.get_untracked() {
            focus(&heading);
        }
    }

    /// Follows a hash link.
    pub fn go(self, href: &str) {
        let _ = location().set_hash(href);
    }

    /// Gives the screen a more exact hash link as its address. That is no arrival, and no step for Back.
    pub fn replace(self, href: &str) {
        self.shown.write().address = Address::parse("", "", href);
        let _ = location().replace(href);
    }

    /// Goes to the screen before, or to Play from the one that the visit began on, behind which lies another site.
    pub fn back(self) {
        if self.arrivals.get_untracked() == 0 {
            self.go("#/play");
        } else {
            let _ = gloo_utils::history().back();
        }
    }
}

pub fn use_navigation() -> Navigation {
    expect_context()
}

/// Names the browser's tab, and marks the menu. Each routed component calls it.
pub fn use_screen(title: &str, tab: Option<Tab>) {
    document().set_title(&format!("{title} · Wordkiln"));
    use_navigation().tab.set(tab);
}

/// The address of the calling screen. It follows changes of the query, and never names another screen.
pub fn use_address() -> Memo<Address> {
    let navigation = use_navigation();
    Memo::new(move |own: Option<&Address>| {
        let address = navigation.address();
        own.filter(|own| own.route() != address.route()).cloned().unwrap_or(address)
    })
}
