use crate::engine::{Event, Status};
use crate::platform::vibration;
use crate::store::{Purpose, settings, table};

fn pattern(event: &Event) -> Option<&'static [u8]> {
    Some(match event {
        Event::Committed { .. } | Event::Fired(6..) | Event::Accepted { .. } => &[12],
        Event::Streak | Event::Guessed { new_locks: 1.., .. } => &[18, 40, 18],
        Event::Rejected { .. } | Event::Ended(Status::Lost) => &[70],
        Event::Ended(_) | Event::TargetReached => &[25, 50, 25, 50, 80],
        _ => return None,
    })
}

pub(super) fn hear(events: &[Event]) {
    // A new pattern cuts off the one before, and the biggest moment comes last.
    let Some(pattern) = events.iter().rev().find_map(pattern) else { return };
    if settings::get().vibration && table::read(|session| session.purpose != Purpose::Replay) {
        vibration::buzz(pattern);
    }
}
