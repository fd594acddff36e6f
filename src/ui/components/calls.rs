//! Showing what a call to the server brings, and what came of one that a press began.

use std::fmt::Display;

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::keyed::Keyed;
use super::waiting::RetryNotice;
use crate::store::Failure;

/// Drops the failed answer first, so that the player sees the new try even if it fails in the same way.
pub fn retry<T: 'static>(answer: LocalResource<T>) {
    answer.set(None);
    answer.refetch();
}

/// Its children draw the answer. Only a server that is out of reach is worth a Retry.
#[component]
pub fn Fetched<T, Draw>(
    answer: LocalResource<Result<T, Failure>>,
    /// What to show instead of the bare reason, in a copy of the site that has no server.
    #[prop(optional, into)]
    without_server: Option<ViewFn>,
    children: Draw,
) -> impl IntoView
where
    T: Clone + PartialEq + Send + Sync + 'static,
    Draw: Fn(T) -> AnyView + Send + 'static,
{
    let draw = move |outcome| match (outcome, &without_server) {
        (None, _) => view! { <p class="loading" role="status">"Loading…"</p> }.into_any(),
        (Some(Ok(value)), _) => children(value),
        (Some(Err(Failure::NoServer)), Some(without_server)) => without_server.run(),
        (Some(Err(failure @ Failure::Unreachable { .. })), _) => {
            view! { <RetryNotice reason=failure.to_string() on_retry=move || retry(answer) /> }.into_any()
        }
        (Some(Err(failure)), _) => view! { <p class="callout" role="status">{failure.to_string()}</p> }.into_any(),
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
