use super::host::ClockAndRandom;
use super::signals::*;
use crate::engine::Day;

/// Today's puzzle number.
#[derive(Clone, Copy)]
pub struct Today {
    day: RwSignal<Day>,
    host: ClockAndRandom,
}

impl Today {
    pub(super) fn new(host: ClockAndRandom) -> Self {
        Self { day: RwSignal::new(host.clock().today()), host }
    }

    pub fn get(self) -> Day {
        self.day.get()
    }

    /// Looks at the clock, which may have been set, or carried to another time zone, with no event to say so.
    pub fn refresh(self) {
        let day = self.host.clock().today();
        if day != self.day.get_untracked() {
            self.day.set(day);
        }
    }
}
