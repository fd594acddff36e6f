use leptos::prelude::*;
use leptos_use::use_media_query;

use super::link::address_bar;
use crate::formats::Settings;
use crate::store::Stored;

const SLOW_FACTOR: u32 = 10;

/// How fast things move: not at all with reduced motion, and ten times slower with `?slow=1`.
#[derive(Clone, Copy)]
pub struct Pace {
    pub is_slow: bool,
    pub is_still: Memo<bool>,
}

impl Pace {
    pub fn new(settings: Stored<Settings>) -> Self {
        let prefers_stillness = use_media_query("(prefers-reduced-motion: reduce)");
        Self {
            is_slow: address_bar().is_slow(),
            is_still: Memo::new(move |_| settings.get().reduce_motion.unwrap_or_else(|| prefers_stillness.get())),
        }
    }

    /// How long a motion of so many milliseconds lasts here.
    pub fn scale(self, ms: u32) -> u32 {
        match (self.is_still.get(), self.is_slow) {
            (true, _) => 0,
            (false, true) => ms * SLOW_FACTOR,
            (false, false) => ms,
        }
    }
}

pub fn use_pace() -> Pace {
    expect_context()
}
