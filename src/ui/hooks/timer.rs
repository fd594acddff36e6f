use gloo_timers::callback::Timeout;
use leptos::prelude::*;

/// One pending callback, which is cancelled when another is set or its component goes.
#[derive(Clone, Copy)]
pub struct Timer(StoredValue<Option<Timeout>, LocalStorage>);

impl Timer {
    pub fn new() -> Self {
        Self(StoredValue::new_local(None))
    }

    pub fn after(self, ms: u32, callback: impl FnOnce() + 'static) {
        self.0.set_value(Some(Timeout::new(ms, move || untrack(callback))));
    }

    pub fn cancel(self) {
        self.0.set_value(None);
    }

    /// Whether it has been set since it was cancelled.
    pub fn is_set(self) -> bool {
        self.0.read_value().is_some()
    }
}

/// Reads something that no signal describes, such as a clock, again every `period_ms` while `is_running`.
pub fn use_ticker(
    period_ms: u32,
    is_running: impl Fn() -> bool + 'static,
    read: impl Fn() -> String + Send + Sync + 'static,
) -> Signal<String> {
    let (ticks, timer) = (RwSignal::new(0u32), Timer::new());
    Effect::new(move || {
        let tick = ticks.get();
        if is_running() {
            timer.after(period_ms, move || ticks.set(tick + 1));
        }
    });
    Signal::derive(move || {
        ticks.track();
        read()
    })
}
