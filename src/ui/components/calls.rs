//! Showing what a call to the server brings, and what came of one that a press began.

use std::fmt::Display;

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::keyed::Keyed;
use super::waiting::Failure;
use crate::store::online::Failure as ApiFailure;

/// Its children draw the answer. Only a server that is out of reach is worth a Retry.
#[component]
pub fn Fetched<T, Draw>(answer: LocalResource<Result<T, ApiFailure>>, children: Draw) -> impl IntoView
where
    T: Clone + PartialEq + Send + Sync + 'static,
    Draw: Fn(T) -> AnyView + Send + 'static,
{
    let draw = move |outcome| match outcome {
        None => view! { <p class="loading" role="status">"Loading…"</p> }.into_any(),
        Some(Ok(value)) => children(value),
        Some(Err(failure @ ApiFailure::Unreachable { .. })) => {
            let retry = move || {
                answer.set(None);
                answer.refetch();
            };
            view! { <Failure reason=failure.to_string() on_retry=retry /> }.into_any()
        }
        Some(Err(failure)) => view! { <p class="callout" role="status">{failure.to_string()}</p> }.into_any(),
    };
    view! { <Keyed by=Memo::new(move |_| answer.get()) children=draw /> }
}

/// Makes one call at a time, and keeps the reason of a failure for an `<Outcome>`.
#[derive(Clone, Copy)]
pub struct Caller {
    pub outcome: RwSignal<String>,
    is_busy: StoredValue<bool>,
}

impl Caller {
    pub fn new() -> Self {
        Self { outcome: RwSignal::new(String::new()), is_busy: StoredValue::new(false) }
    }

    /// `then` runs only if the calling component is still there.
    pub fn call<T, E: Display>(
        self,
        call: impl Future<Output = Result<T, E>> + 'static,
        then: impl FnOnce(T) + 'static,
    ) {
        if std::mem::replace(&mut *self.is_busy.write_value(), true) {
            return;
        }
        self.outcome.set("One moment…".to_owned());
        spawn_local(async move {
            let answer = call.await;
            if !self.outcome.is_disposed() {
                self.is_busy.set_value(false);
                self.outcome.set(answer.as_ref().err().map(ToString::to_string).unwrap_or_default());
                let _ = answer.map(|value| untrack(|| then(value)));
            }
        });
    }
}
