use leptos::prelude::*;

/// A link within the app, by a hash twin, which works on any host and from disk.
///
/// The `target` leaves the click to the browser, and the router then hears of it as it does of Back. By itself it skips
/// the history entry for an address that it believes it is on, which after a typed hash or Forward it is not.
#[component]
pub fn Link(
    #[prop(into)] href: Signal<String>,
    #[prop(optional, into)] class: Option<String>,
    children: Children,
) -> impl IntoView {
    view! { <a class=class href=href target="_self">{children()}</a> }
}

/// One of a row of links, of which the current one is marked.
#[component]
pub fn TabLink(
    #[prop(into)] href: Signal<String>,
    #[prop(into)] is_current: Signal<bool>,
    children: Children,
) -> impl IntoView {
    view! { <Link href attr:aria-current=move || is_current.get().then_some("true") children /> }
}
