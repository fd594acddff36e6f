//! Going somewhere else, and keeping the router in step with the tab's history.

use std::rc::Rc;

use leptos::prelude::*;
use leptos::task::spawn_local;
use leptos_router::NavigateOptions;
use leptos_router::hooks::{use_location, use_navigate};
use leptos_router::location::State;

use super::arrival::Arrival;
use super::link::address_bar;
use super::pace::Pace;
use super::window_event::listen_first;
use crate::links::{Address, Page, Screen};
use crate::platform::history::{self, DialogStep, Entry};
use crate::platform::page;

type Navigate = Rc<dyn Fn(&str, NavigateOptions)>;

#[derive(Clone, Copy)]
pub struct Navigation {
    navigate: StoredValue<Navigate, LocalStorage>,
    /// The router's address.
    pub address: Memo<Address>,
    arrival: Arrival,
    is_slow: bool,
}

impl Navigation {
    pub fn new(arrival: Arrival, pace: Pace, history_moved: Trigger) -> Self {
        let location = use_location();
        let address = Memo::new(move |_| {
            let search = format!("?{}", location.search.read());
            Address::of(&location.pathname.read(), &search, &location.hash.read())
        });
        let navigate: Navigate = Rc::new(use_navigate());
        let navigation = Self { navigate: StoredValue::new_local(navigate), address, arrival, is_slow: pace.is_slow };
        navigation.show(address_bar(), &history::entry().unwrap_or(Entry { is_first: true, ..Entry::default() }), true);
        Effect::watch(move || history_moved.track(), move |_, _, _| untrack(|| navigation.follow_history()), false);
        navigation
    }

    pub fn page(self) -> Option<Page> {
        self.address.read_untracked().page()
    }

    pub fn href(self, address: Address) -> String {
        format!("{}/{}", page::base_path(), address.slowed(self.is_slow))
    }

    pub fn go(self, screen: Screen) {
        self.show(screen.address(), &Entry::default(), false);
    }

    /// Gives the screen a more exact address. That is no arrival, and no step for Back.
    pub fn replace(self, screen: Screen) {
        // After a click, the router adds its entry only once the screen is drawn.
        spawn_local(async move {
            let address = screen.address().slowed(self.is_slow);
            if self.page() == address.page() && *self.address.read_untracked() != address {
                self.arrival.skip_next();
                self.show(address, &history::entry().unwrap_or_default(), true);
            }
        });
    }

    /// Goes to another screen in this one's place, so that Back passes it by.
    pub fn redirect(self, screen: Screen) {
        spawn_local(async move { self.show(screen.address(), &history::entry().unwrap_or_default(), true) });
    }

    /// Goes to the screen before, or to Today from the one that the visit began on.
    pub fn back(self) {
        if history::entry().is_some_and(|entry| entry.is_first) { self.go(Screen::TODAY) } else { history::back() }
    }

    fn show(self, address: Address, entry: &Entry, replace: bool) {
        let state = State::new(Some(entry.to_state().into()));
        let options = NavigateOptions { resolve: false, replace, scroll: false, state };
        self.navigate.get_value()(&self.href(address), options);
    }

    /// After Back, Forward or a typed hash. The router skips the entry for a link to where it believes it is, so it is
    /// told in the way that also corrects that belief.
    fn follow_history(self) {
        let (address, mut entry) = (address_bar().slowed(self.is_slow), history::entry().unwrap_or_default());
        let had_dialog = page::open_dialog().inspect(|dialog| dialog.close()).is_some();
        if address != *self.address.read() {
            self.arrival.restore_scroll_of(&entry);
        } else if !had_dialog && entry.dialog.take_if(|step| *step == DialogStep::Below).is_some() {
            // The dialog was closed by hand, so this press of Back was meant for the screen.
            history::set_entry(&entry);
            return history::back();
        }
        self.show(address, &entry, true);
    }
}

/// Keeps Back, Forward and a typed hash from the router, which would take a hash link for part of the path's screen.
/// Call it before the router is made: on the window, Chromium runs listeners in the order that they were added.
pub fn intercept_history() -> Trigger {
    let moved = Trigger::new();
    listen_first("popstate", move |event: &web_sys::Event| {
        event.stop_immediate_propagation();
        moved.notify();
    });
    moved
}

pub fn use_navigation() -> Navigation {
    expect_context()
}

/// Lets Back close a dialog that is opening.
pub fn add_dialog_step() {
    let entry = history::entry().unwrap_or_default();
    if entry.dialog != Some(DialogStep::Own) {
        history::set_entry(&Entry { dialog: Some(DialogStep::Below), ..entry.clone() });
        history::push_entry(&Entry { dialog: Some(DialogStep::Own), ..entry });
    }
}
