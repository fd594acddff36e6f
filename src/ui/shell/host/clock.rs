use futures_util::future::LocalBoxFuture;
use gloo_timers::future::TimeoutFuture;

use crate::engine::{Date, Day};
use crate::platform::clock;
use crate::store::host::Clock;

pub struct DeviceClock;

impl Clock for DeviceClock {
    fn unix_ms(&self) -> u64 {
        clock::unix_ms()
    }

    fn steady_ms(&self) -> u64 {
        clock::steady_ms()
    }

    fn today(&self) -> Day {
        let (year, month, day) = clock::local_date();
        Day::of(Date { year, month, day })
    }

    fn next_turn(&self) -> LocalBoxFuture<'static, ()> {
        // Nobody waits on a hidden page, whose timers may run only once a second or a minute.
        if gloo_utils::document().hidden() { Box::pin(async {}) } else { Box::pin(TimeoutFuture::new(0)) }
    }
}
