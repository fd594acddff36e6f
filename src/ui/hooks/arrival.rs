//! What happens as the player arrives on a screen: its title, its tab, the focus and the scroll.

use leptos::ev;
use leptos::html::H1;
use leptos::prelude::*;
use leptos_router::hooks::use_url;

use super::focus::focus;
use super::window_event::listen_first;
use crate::platform::history::{self, Entry};
use crate::platform::random;
use crate::store::use_store;

/// An item of the main menu.
#[derive(Clone, Copy, PartialEq)]
pub enum Tab {
    Play,
    Modes,
    Stats,
    HowToPlay,
    Settings,
}

#[derive(Clone, Copy)]
pub struct Arrival {
    /// The tab that stands for the screen.
    pub tab: RwSignal<Option<Tab>>,
    /// Each screen's heading, which takes focus on arrival.
    pub heading: NodeRef<H1>,
    /// How far down the screen was when the player last left it by this step of the history.
    pub restored_scroll: RwSignal<f64>,
    count: RwSignal<u32>,
    /// By the id of each entry of the history that has been scrolled.
    scrolls: StoredValue<Vec<(u32, f64)>>,
    next_scroll: StoredValue<f64>,
    is_skipping: StoredValue<bool>,
}

impl Arrival {
    pub fn new() -> Self {
        let arrival = Self {
            tab: RwSignal::new(None),
            heading: NodeRef::new(),
            restored_scroll: RwSignal::new(0.0),
            count: RwSignal::new(0),
            scrolls: StoredValue::default(),
            next_scroll: StoredValue::default(),
            is_skipping: StoredValue::default(),
        };
        // The browser would scroll the screen that is being left, before the next is drawn.
        let _ = gloo_utils::history().set_scroll_restoration(web_sys::ScrollRestoration::Manual);
        window_event_listener(ev::scroll, move |_| arrival.note_scroll());
        // A scroll is reported with the next frame, which a press can come before.
        listen_first("click", move |_: &web_sys::Event| arrival.note_scroll());
        Effect::watch(
            move || (arrival.count.track(), arrival.has_heading()),
            // The page's first heading takes no focus, however late its screen's code comes.
            move |_, before, _| {
                if before.is_some_and(|&(_, had_heading)| had_heading) || !arrival.is_first_screen() {
                    window().scroll_to_with_x_and_y(0.0, arrival.restored_scroll.get_untracked());
                    arrival.focus_heading();
                }
            },
            false,
        );
        arrival
    }

    /// For a route's view. It arrives now, and again at each change of its query.
    pub fn follow_route(self) {
        let (today, url) = (use_store().today, use_url());
        let arrive = move || {
            today.refresh();
            self.restored_scroll.set(std::mem::take(&mut self.next_scroll.write_value()));
            *self.count.write() += 1;
        };
        // The screen's code may be slow to come.
        document().set_title("Wordkiln");
        self.tab.set(None);
        self.is_skipping.set_value(false);
        arrive();
        let url = Memo::new(move |_| url.get());
        let follow = move || _ = (!std::mem::take(&mut *self.is_skipping.write_value())).then(arrive);
        Effect::watch(move || drop(url.read()), move |_, _, _| follow(), false);
    }

    /// Whether this is the screen that the page was loaded on.
    pub fn is_first_screen(self) -> bool {
        self.count.get_untracked() <= 1
    }

    /// Whether any screen has been drawn yet.
    pub fn has_heading(self) -> bool {
        self.heading.get().is_some()
    }

    pub fn focus_heading(self) {
        if let Some(heading) = self.heading.get_untracked() {
            focus(&heading);
        }
    }

    pub(super) fn skip_next(self) {
        self.is_skipping.set_value(true);
    }

    pub(super) fn restore_scroll_of(self, entry: &Entry) {
        let scrolls = self.scrolls.read_value();
        self.next_scroll.set_value(scrolls.iter().find(|(id, _)| Some(*id) == entry.id).map_or(0.0, |(_, down)| *down));
    }

    fn note_scroll(self) {
        let entry = history::entry().unwrap_or_default();
        let id = entry.id.unwrap_or_else(|| {
            let id = random::next_u64() as u32;
            history::set_entry(&Entry { id: Some(id), ..entry });
            id
        });
        let mut scrolls = self.scrolls.write_value();
        scrolls.retain(|(other, _)| *other != id);
        scrolls.push((id, window().scroll_y().unwrap_or(0.0)));
    }
}

pub fn use_arrival() -> Arrival {
    expect_context()
}

/// Names the browser's tab, and marks the menu. Each routed component calls it.
pub fn use_screen(title: &str, tab: Option<Tab>) {
    document().set_title(&format!("{title} · Wordkiln"));
    use_arrival().tab.set(tab);
}
