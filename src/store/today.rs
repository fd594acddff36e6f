use gloo_timers::callback::Timeout;
use leptos::ev;
use leptos::prelude::*;

use crate::engine::{Date, Day};
use crate::platform::clock;

/// Today's puzzle number, kept right across midnight.
#[derive(Clone, Copy)]
pub struct Today {
    day: RwSignal<Day>,
    midnight: StoredValue<Option<Timeout>, LocalStorage>,
}

impl Today {
    pub fn new() -> Self {
        let today = Self { day: RwSignal::new(local_day()), midnight: StoredValue::new_local(None) };
        today.follow_clock();
        // A sleeping device runs no timers.
        window_event_listener(ev::focus, move |_| today.follow_clock());
        window_event_listener(ev::visibilitychange, move |_| today.follow_clock());
        today
    }

    pub fn get(self) -> Day {
        self.day.get()
    }

    /// Looks at the clock, which may have been set, or carried to another time zone, with no event to say so.
    pub fn refresh(self) {
        let day = local_day();
        if day != self.day.get_untracked() {
            self.day.set(day);
        }
    }

    fn follow_clock(self) {
        self.refresh();
        self.midnight.set_value(Some(Timeout::new(clock::ms_until_midnight().max(50), move || self.follow_clock())));
    }
}

fn local_day() -> Day {
    let (year, month, day) = clock::local_date();
    Day::of(Date { year, month, day })
}
