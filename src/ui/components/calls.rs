//! Showing what a call to the server brings, and what came of one that a press began.

use std::fmt::Display;

use leptos::prelude::*;

use super::keyed::Keyed;
use super::waiting::RetryNotice;
use crate::locale::t;
use crate::store::CallError;

/// Drops the failed answer first, so that the player sees the new try even if it fails in the same way.
pub fn retry<T: 'static>(answer: LocalResource<T>) {
    answer.set(None);
    answer.refetch();
}

/// Its children draw the answer. Only a server that is out of reach is worth a Retry.
#[component]
pub fn Fetched<T, Draw>(
    answer: LocalResource<Result<T, CallError>>,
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
        (None, _) => view! { <p class="loading" role="status">{t!("Loading…")}</p> }.into_any(),
        (Some(Ok(value)), _) => children(value),
        (Some(Err(CallError::NoServer)), Some(without_server)) => without_server.run(),
        (Some(Err(failure @ CallError::Unreachable { .. })), _) => {
            view! { <RetryNotice reason=failure.to_string() on_retry=move || retry(answer) /> }.into_any()
        }
        (Some(Err(failure)), _) => view! { <p class="callout" role="status">{failure.to_string()}</p> }.into_any(),
    };
    view! { <Keyed by=Memo::new(move |_| answer.get()) children=draw /> }
}

/// A press while the last one's call is under way does nothing.
pub fn dispatch_once<Input: Sendable, Output: Sendable>(action: Action<Input, Output>, input: Input) {
    if !action.pending().get_untracked() {
        action.dispatch_local(input);
    }
}

/// `then` runs for each call that succeeds while the calling component is still there.
pub fn on_success<Input: Sendable, T: Sendable + Clone, E: Sendable>(
    action: Action<Input, Result<T, E>>,
    then: impl Fn(T) + 'static,
) {
    let value = move || action.value().read().as_ref()?.as_ref().ok().cloned();
    Effect::watch(value, move |value, _, _| _ = value.clone().map(&then), false);
}

/// What came of an action's last call, for an `<Outcome>`. `done` gives what a success says.
pub fn outcome_of<Input: Sendable, T: Sendable, E: Sendable + Display>(
    action: Action<Input, Result<T, E>>,
    done: fn(&T) -> &'static str,
) -> Signal<String> {
    let is_pending = action.pending();
    Signal::derive(move || match &*action.value().read() {
        _ if is_pending.get() => t!("One moment…").to_owned(),
        Some(Ok(value)) => done(value).to_owned(),
        Some(Err(error)) => error.to_string(),
        None => String::new(),
    })
}

/// What an action asks of its input and output.
pub trait Sendable: Send + Sync + 'static {}

impl<T: Send + Sync + 'static> Sendable for T {}
