use crate::engine::{Event, Status};
use crate::platform::vibration;
use crate::tiles::Glaze;

fn pattern(event: &Event) -> Option<&'static [u8]> {
    Some(match event {
        Event::Committed { .. } | Event::Accepted { .. } => &[12],
        Event::Fired(number) if Glaze::of(*number).is_celebrated() => &[12],
        Event::Streak | Event::Guessed { new_locks: 1.., .. } => &[18, 40, 18],
        Event::Rejected { .. } | Event::Ended(Status::Lost) => &[70],
        Event::Ended(_) | Event::TargetReached => &[25, 50, 25, 50, 80],
        _ => return None,
    })
}

pub fn buzz_for(events: &[Event]) {
    // A new pattern cuts off the one before, and the biggest moment comes last.
    if let Some(pattern) = events.iter().rev().find_map(pattern) {
        vibration::buzz(pattern);
    }
}
