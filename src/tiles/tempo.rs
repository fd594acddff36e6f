//! How fast the player is sliding. Nobody sees an effect that the next slide cuts off, so it need not be drawn.

use crate::engine::Event;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Tempo {
    Calm,
    /// Too fast for a ripple or floating points.
    Brisk,
    /// Too fast to see a tile glide and land.
    Hurried,
}

impl Tempo {
    /// A pause this long returns to calm.
    pub const CALM_MS: u32 = 360;
    const BRISK_MS: u32 = 160;

    fn of(gap_ms: u64) -> Self {
        match gap_ms {
            gap if gap < Self::BRISK_MS.into() => Self::Hurried,
            gap if gap < Self::CALM_MS.into() => Self::Brisk,
            _ => Self::Calm,
        }
    }
}

/// When the last two actions came, if they were slides.
#[derive(Clone, Copy, Debug, Default)]
pub struct RecentSlides([Option<u64>; 2]);

impl RecentSlides {
    /// Notes an action at the time `now`, and gives its tempo. The longer of two gaps counts, since two quick slides,
    /// such as left and down, are one gesture.
    pub fn add(&mut self, events: &[Event], now: u64) -> Tempo {
        let [first, second] = self.0;
        let third = events.iter().any(|event| matches!(event, Event::Slid(_))).then_some(now);
        self.0 = [second, third];
        match (first, second, third) {
            (Some(first), Some(second), Some(third)) => Tempo::of(third.abs_diff(second).max(second.abs_diff(first))),
            _ => Tempo::Calm,
        }
    }
}
