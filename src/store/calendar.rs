//! Today's puzzle number, kept right across midnight.

use std::cell::{Cell, RefCell};

use leptos::prelude::*;

use crate::engine::{Date, Day};
use crate::platform::clock;
use crate::platform::timer::Timer;

thread_local! {
    static NEW_DAY: ArcTrigger = ArcTrigger::new();
    static LAST_SEEN: Cell<Option<Day>> = const { Cell::new(None) };
    static MIDNIGHT: RefCell<Option<Timer>> = const { RefCell::new(None) };
}

pub fn today() -> Day {
    NEW_DAY.with(ArcTrigger::track);
    let (year, month, day) = clock::local_date();
    Day::of(Date { year, month, day })
}

pub(super) fn follow_the_clock() {
    let today = today();
    if LAST_SEEN.replace(Some(today)).is_some_and(|seen| seen != today) {
        NEW_DAY.with(ArcTrigger::notify);
        super::opening::greet_new_day();
    }
    MIDNIGHT.set(Some(Timer::new(clock::ms_until_midnight().max(50), Box::new(follow_the_clock))));
}
