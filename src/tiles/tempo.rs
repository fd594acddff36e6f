use crate::engine::Event;

/// Slides closer together than this leave no time to see a tile glide and land.
pub const HURRIED_MS: u32 = 160;
/// Two quick slides are one gesture, such as left and down, and still glide.
const QUICK_GAPS: u32 = 2;

/// Tells a burst of slides from play that can be watched.
#[derive(Clone, Copy, Debug, Default)]
pub struct Tempo {
    last_slide: Option<u64>,
    quick_gaps: u32,
}

impl Tempo {
    /// Hears of an action at the time `now`, and says whether it is part of a burst.
    pub fn is_hurried(&mut self, events: &[Event], now: u64) -> bool {
        let is_slide = events.iter().any(|event| matches!(event, Event::Slid(_)));
        let is_quick = is_slide && self.last_slide.is_some_and(|last| now < last + u64::from(HURRIED_MS));
        self.quick_gaps = if is_quick { self.quick_gaps + 1 } else { 0 };
        self.last_slide = is_slide.then_some(now);
        self.quick_gaps >= QUICK_GAPS
    }
}
