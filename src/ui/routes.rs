//! From the address to a screen. Each screen has a path, `/stats`, and a hash twin, `#/stats`.

use futures_util::FutureExt;
use leptos::prelude::*;
use leptos_router::components::{FlatRoutes, Route};
use leptos_router::{ChooseView, MatchInterface, MatchNestedRoutes, RouteDefs, path};

use super::components::{Keyed, lazy_screen};
use super::hooks::use_navigation;
use super::screens::{
    AddFriend, Archive, ChallengeAnswer, Compare, Devices, GroupWeek, Groups, HowToPlay, JoinGroup, Leaderboard, Modes,
    NotFound, OwnersPage, Play, Replay, Selftest, Settings, Stats,
};

/// Only Play is in the first download.
fn site_map() -> impl MatchNestedRoutes + Clone + Send + 'static {
    view! {
        <Route path=path!("/play") view=Play />
        <Route path=path!("/modes") view=lazy_screen!(Modes) />
        <Route path=path!("/archive") view=lazy_screen!(Archive) />
        <Route path=path!("/stats") view=lazy_screen!(Stats) />
        <Route path=path!("/leaderboard") view=lazy_screen!(Leaderboard) />
        <Route path=path!("/friend") view=lazy_screen!(AddFriend) />
        <Route path=path!("/groups") view=lazy_screen!(Groups) />
        <Route path=path!("/group") view=lazy_screen!(GroupWeek) />
        <Route path=path!("/join") view=lazy_screen!(JoinGroup) />
        <Route path=path!("/compare") view=lazy_screen!(Compare) />
        <Route path=path!("/answer") view=lazy_screen!(ChallengeAnswer) />
        <Route path=path!("/devices") view=lazy_screen!(Devices) />
        <Route path=path!("/replay") view=lazy_screen!(Replay) />
        <Route path=path!("/how") view=lazy_screen!(HowToPlay) />
        <Route path=path!("/settings") view=lazy_screen!(Settings) />
        <Route path=path!("/selftest") view=lazy_screen!(Selftest) />
        <Route path=path!("/owner") view=lazy_screen!(OwnersPage) />
    }
    .into_inner()
}

#[component]
pub fn Screens() -> impl IntoView {
    let navigation = use_navigation();
    view! {
        <Show when=move || navigation.is_path_link() fallback=AddressedRoute>
            <FlatRoutes fallback=AddressedRoute children=ToChildren::to_children(site_map) />
        </Show>
    }
}

/// The router's own outlets read only the path, exactly as it is written. This one looks up a hash twin, the root, or a
/// path in another case in the same site map.
#[component]
fn AddressedRoute() -> impl IntoView {
    let navigation = use_navigation();
    let route = Memo::new(move |_| navigation.address().route());
    let site_map = RouteDefs::new(site_map());
    let screen = move |route: String| {
        navigation.forget_screen();
        let (screen, _) = site_map.match_route(&route)?.into_view_and_child();
        // A lazy screen does its own waiting, so each route is ready at once.
        screen.choose().now_or_never()
    };
    view! { <Keyed by=route children=move |route| screen(route).unwrap_or_else(|| NotFound().into_any()) /> }
}
