use leptos::either::Either;
use leptos::prelude::*;
use leptos_router::components::A;

use crate::links::Screen;
use crate::platform::history::Entry;
use crate::ui::hooks::use_navigation;

/// A link within the app. The router takes its click.
#[component]
pub fn Link(
    #[prop(into)] to: Signal<Screen>,
    #[prop(optional, into)] class: Option<String>,
    /// It outlives the screen, and stands for its whole page.
    #[prop(optional)]
    is_in_menu: bool,
    children: Children,
) -> impl IntoView {
    let (navigation, state) = (use_navigation(), Entry::default().to_state());
    let href = move || navigation.href(to.read().address());
    // `<A>` calls every link to the page that is shown the current one, whatever its query.
    match is_in_menu || to.read_untracked().address().page() != navigation.page() {
        true => Either::Left(view! { <A href scroll=false attr:class=class prop:state=state children /> }),
        false => Either::Right(view! { <a href=href data-noscroll="" class=class prop:state=state>{children()}</a> }),
    }
}

/// One of a row of links, of which the current one is marked.
#[component]
pub fn TabLink(
    #[prop(into)] to: Signal<Screen>,
    #[prop(into)] is_current: Signal<bool>,
    children: Children,
) -> impl IntoView {
    view! { <Link to attr:aria-current=move || is_current.get().then_some("true") children /> }
}
