//! Views whose code is left out of the first download. The build moves all that only they use into chunks.

use futures_util::future::LocalBoxFuture;
use leptos::prelude::*;
use leptos::task::spawn_local;
use wasm_split_helpers::SplitLoaderError;

use super::button::{Button, Variant};
use super::page::MessagePage;
use crate::locale::t;
use crate::ui::hooks::Timer;

/// A chunk that is at hand comes sooner than this, and a note would only flash.
const PATIENCE_MS: u32 = 300;

/// What an `in_chunk!` function gives.
pub type Loaded = Result<ViewFn, SplitLoaderError>;

/// Why a lazy view is not shown.
pub enum Missing {
    Late,
    Failed { retry: Callback<()> },
}

#[derive(Clone)]
enum LazyState {
    Awaited,
    Late,
    Failed,
    Here(ViewFn),
}

#[component]
pub fn Lazy(
    load: impl Fn() -> LocalBoxFuture<'static, Loaded> + Copy + Send + Sync + 'static,
    fallback: impl Fn(Missing) -> AnyView + Send + 'static,
) -> impl IntoView {
    let code = RwSignal::new(LazyState::Awaited);
    let fetch =
        move || spawn_local(async move { _ = code.try_set(load().await.map_or(LazyState::Failed, LazyState::Here)) });
    fetch();
    Timer::new().after(PATIENCE_MS, move || {
        if matches!(code.get(), LazyState::Awaited) {
            code.set(LazyState::Late);
        }
    });
    let retry = Callback::new(move |()| {
        code.set(LazyState::Late);
        fetch();
    });
    move || {
        let state = code.get();
        untrack(|| match state {
            LazyState::Awaited => ().into_any(),
            LazyState::Late => fallback(Missing::Late),
            LazyState::Failed => fallback(Missing::Failed { retry }),
            LazyState::Here(view) => view.run(),
        })
    }
}

/// Turns a component that has no props, and fills the screen, into one whose code is in a chunk.
macro_rules! lazy_screen {
    ($component:expr $(, in $chunk:ident)?) => {{
        $crate::ui::background::in_chunk! {
            $($chunk,)? fn load() -> $crate::ui::components::Loaded {
                Ok(ViewFn::from($component))
            }
        }
        // As a pointer, so that all screens share one copy of the code.
        || $crate::ui::components::screen_from::<fn() -> _>(|| Box::pin(load()))
    }};
}
pub(crate) use lazy_screen;

/// The part of `lazy_screen!` that all screens share.
pub fn screen_from<Load: Fn() -> LocalBoxFuture<'static, Loaded> + Copy + Send + Sync + 'static>(
    load: Load,
) -> AnyView {
    let fallback = |missing| match missing {
        Missing::Late => view! { <p class="page message" role="status">{t!("Loading…")}</p> }.into_any(),
        Missing::Failed { retry } => view! { <NotLoadedPage retry /> }.into_any(),
    };
    view! { <Lazy load fallback /> }.into_any()
}

#[component]
fn NotLoadedPage(retry: Callback<()>) -> impl IntoView {
    // A tab that no service worker serves can outlive its release, whose chunk the host then no longer has.
    let text = t!("Check your connection and try again. If this keeps happening, reload the page.");
    view! {
        <MessagePage heading=t!("This screen did not load") text>
            <Button variant=Variant::Primary on_press=retry>{t!("Retry")}</Button>
            <Button on_press=|| _ = location().reload()>{t!("Reload")}</Button>
        </MessagePage>
    }
}
