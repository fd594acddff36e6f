use leptos::prelude::*;

use super::not_open::NotOpenPage;
use crate::links::FromQuery;
use crate::ui::components::Keyed;
use crate::ui::hooks::use_link;

/// Draws a screen with what the address asks for, or says why the address is damaged. The screen stays in the page while
/// only its query changes.
pub fn with_link<T: FromQuery + Clone + PartialEq + Send + Sync + 'static>(
    screen: impl Fn(Memo<T>) -> AnyView + Send + 'static,
) -> impl IntoView {
    let link = use_link::<T>();
    let draw = move |_| match link.get() {
        Ok(first) => screen(Memo::new(move |last| link.get().unwrap_or_else(|_| last.unwrap_or(&first).clone()))),
        Err(error) => view! { <NotOpenPage reason=error.into() on_retry=|| {} /> }.into_any(),
    };
    view! { <Keyed by=Memo::new(move |_| link.read().as_ref().err().copied()) children=draw /> }
}
