//! Views that change.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use leptos::either::Either;
use leptos::prelude::*;

use crate::ui::scope::Holder;

type Render = Arc<dyn Fn() -> AnyView + Send + Sync>;

pub fn nothing() -> AnyView {
    ().into_any()
}

/// Drawn again whenever what it read changes, in the same elements where they fit.
pub fn live(render: impl Fn() -> AnyView + Send + Sync + 'static) -> AnyView {
    fn erased(render: Render) -> AnyView {
        (move || render()).into_any()
    }
    erased(Arc::new(render))
}

/// Like `live`, but in new elements each time, so that nothing done to the old ones by hand carries over.
pub fn afresh(render: impl Fn() -> AnyView + Send + Sync + 'static) -> AnyView {
    fn erased(render: Render) -> AnyView {
        let is_left = AtomicBool::new(false);
        // Leptos replaces a view, rather than patch it, when it changes sides.
        live(move || {
            if is_left.fetch_not(Ordering::Relaxed) { Either::Left(render()) } else { Either::Right(render()) }
                .into_any()
        })
    }
    erased(Arc::new(render))
}

pub fn text(read: impl Fn() -> String + Send + Sync + 'static) -> AnyView {
    fn erased(read: Box<dyn Fn() -> String + Send + Sync>) -> AnyView {
        (move || read()).into_any()
    }
    erased(Box::new(read))
}

/// Drawn afresh only when `key` changes, whatever else `render` reads.
pub fn keyed(
    key: impl Fn() -> u64 + Send + Sync + 'static,
    render: impl Fn() -> AnyView + Send + Sync + 'static,
) -> AnyView {
    fn erased(key: Box<dyn Fn() -> u64 + Send + Sync>, render: Render) -> AnyView {
        let key = ArcMemo::new(move |_| key());
        afresh(move || {
            key.get();
            untrack(&*render)
        })
    }
    erased(Box::new(key), Arc::new(render))
}

/// Drawn while `condition` holds.
pub fn show(
    condition: impl Fn() -> bool + Send + Sync + 'static,
    render: impl Fn() -> AnyView + Send + Sync + 'static,
) -> AnyView {
    fn erased(condition: Arc<dyn Fn() -> bool + Send + Sync>, render: Render) -> AnyView {
        let key = condition.clone();
        keyed(move || key().into(), move || if condition() { render() } else { nothing() })
    }
    erased(Arc::new(condition), Arc::new(render))
}

/// A place for what arrives later: an answer, a message, a dialog. Filling one whose view has gone does nothing.
#[derive(Clone, Copy)]
pub struct Pane(RwSignal<Option<Render>>);

impl Pane {
    pub fn new() -> Self {
        Self(RwSignal::new(None))
    }

    pub fn show(self, render: impl Fn() -> AnyView + Send + Sync + 'static) {
        self.fill(Some(Arc::new(render)));
    }

    pub fn say(self, message: String) {
        self.show(move || message.clone().into_any());
    }

    pub fn clear(self) {
        self.fill(None);
    }

    fn fill(self, render: Option<Render>) {
        self.0.try_set(render);
    }

    pub fn view(self) -> AnyView {
        self.or_else(nothing)
    }

    /// The pane as the outcome of a press, which screen readers announce.
    pub fn status(self) -> AnyView {
        view! { <div class="outcome" role="status">{self.view()}</div> }.into_any()
    }

    /// Shows `fallback`, live, while the pane is empty.
    pub fn or_else(self, fallback: fn() -> AnyView) -> AnyView {
        live(move || self.0.try_get().flatten().map_or_else(fallback, |render| untrack(&*render)))
    }
}

/// Text that is read again every `period_ms` while `is_running`, and only for as long as it is in the page.
pub fn ticking(
    period_ms: u32,
    is_running: impl Fn() -> bool + Send + Sync + 'static,
    read: impl Fn() -> String + Send + Sync + 'static,
) -> AnyView {
    let (tick, timer) = (RwSignal::new(false), Holder::new());
    text(move || {
        let parity = tick.get();
        if is_running() {
            timer.after(period_ms, move || tick.set(!parity));
        }
        read()
    })
}
