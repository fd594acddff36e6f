use leptos::either::Either;
use leptos::prelude::*;

/// Draws its children in new elements each time `by` changes, as a `<For>` does for a new key. A plain closure would
/// patch the old elements, and so keep their focus and their finished animations.
#[component]
pub fn Keyed<T, By, Draw, Drawn>(by: By, children: Draw) -> impl IntoView
where
    By: Get<Value = T> + Send + 'static,
    Draw: Fn(T) -> Drawn + Send + 'static,
    Drawn: IntoView + 'static,
{
    redrawn(Box::new(move || {
        let value = by.get();
        untrack(|| children(value)).into_any()
    }))
}

/// Leptos replaces a view, rather than patch it, when it changes sides.
fn redrawn(draw: Box<dyn Fn() -> AnyView + Send>) -> impl IntoView {
    let mut is_left = false;
    move || {
        is_left = !is_left;
        if is_left { Either::Left(draw()) } else { Either::Right(draw()) }
    }
}
