//! Where the player is, and what happens as they arrive somewhere else.

use leptos::ev;
use leptos::html::H1;
use leptos::prelude::*;
use leptos_router::hooks::use_location;
use leptos_router::location::Location;

use super::focus::focus;
use super::pace::Pace;
use crate::formats::Address;
use crate::platform::history::{self, Entry};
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
    /// How far down the screen was when the player last left it by this step of the history.
    pub restored_scroll: RwSignal<f64>,
    /// It follows the router's location, a moment later where there is a cross-fade.
    shown: RwSignal<Place>,
    arrivals: RwSignal<u32>,
    /// The shown screen's step of the history, and how far down each step was scrolled.
    depth: StoredValue<usize>,
    scrolls: StoredValue<Vec<f64>>,
    is_replacing: StoredValue<bool>,
}

impl Navigation {
    pub fn new(store: Store, pace: Pace) -> Self {
        let location = use_location();
        let located = Memo::new(move |_| Place::of(&location));
        let entry = history::entry().unwrap_or_default();
        history::set_entry(&entry);
        let navigation = Self {
            tab: RwSignal::new(None),
            heading: NodeRef::new(),
            restored_scroll: RwSignal::new(0.0),
            shown: RwSignal::new(located.get_untracked()),
            arrivals: RwSignal::new(0),
            depth: StoredValue::new(entry.depth),
            scrolls: StoredValue::new(Vec::new()),
            is_replacing: StoredValue::new(false),
        };
        // The browser would scroll the screen that is being left, before the next is drawn.
        let _ = gloo_utils::history().set_scroll_restoration(web_sys::ScrollRestoration::Manual);
        window_event_listener(ev::popstate, move |_| navigation.follow_history());

        let arrive = move || {
            store.today.refresh();
            navigation.shown.set(located.get_untracked());
            let scroll = navigation.scrolls.read_value().get(navigation.depth.get_value()).copied();
            navigation.restored_scroll.set(scroll.unwrap_or(0.0));
            *navigation.arrivals.write() += 1;
        };
        Effect::new(move || {
            let address = located.get().address;
            if address == navigation.shown.read_untracked().address {
                return;
            }
            // The router may hear of Back before our own listener does.
            navigation.follow_history();
            // A cross-fade holds input back for its length, which a game, or a screen's own pager, must never do.
            let is_same_screen = address.route() == navigation.shown.read_untracked().address.route();
            if pace.is_still.get_untracked() || is_same_screen || address.route() == "/play" {
                arrive()
            } else {
                page::cross_fade(arrive)
            }
        });
        let settle = move || {
            window().scroll_to_with_x_and_y(0.0, navigation.restored_scroll.get_untracked());
            navigation.focus_heading();
        };
        Effect::watch(
            move || (navigation.arrivals.track(), navigation.has_heading()),
            // The page's first heading takes no focus, however late its screen's code comes.
            move |_, before, _| {
                if before.is_some_and(|&(_, had_heading)| had_heading) || !navigation.is_first_screen() {
                    settle();
                }
            },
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

    /// Whether this is the screen that the page was loaded on.
    pub fn is_first_screen(self) -> bool {
        self.arrivals.get_untracked() == 0
    }

    /// Whether any screen has been drawn yet.
    pub fn has_heading(self) -> bool {
        self.heading.get().is_some()
    }

    /// Takes back what `use_screen` did, since the next screen's code may be slow to come.
    pub fn forget_screen(self) {
        document().set_title("Wordkiln");
        self.tab.set(None);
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
        // The router must hear of it, but to the listeners it looks like a new step.
        self.is_replacing.set_value(true);
        let _ = location().replace(href);
        history::set_entry(&Entry { depth: self.depth.get_value(), note: None });
        self.is_replacing.set_value(false);
    }

    /// Goes to the screen before, or to Play from the one that the visit began on, behind which lies another site.
    pub fn back(self) {
        if self.depth.get_value() == 0 { self.go("#/play") } else { history::back() }
    }

    /// Notes where the step that is being left was scrolled to, and numbers the next if it is new.
    fn follow_history(self) {
        let (left, mut scrolls) = (self.depth.get_value(), self.scrolls.write_value());
        let entry = history::entry();
        if self.is_replacing.get_value() || entry.as_ref().is_some_and(|entry| entry.depth == left) {
            return;
        }
        // A new step takes the place of all that lay ahead.
        let steps = if entry.is_none() { left + 1 } else { scrolls.len().max(left + 1) };
        scrolls.resize(steps, 0.0);
        scrolls[left] = window().scroll_y().unwrap_or(0.0);
        let entry = entry.unwrap_or(Entry { depth: left + 1, note: None });
        history::set_entry(&entry);
        self.depth.set_value(entry.depth);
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
