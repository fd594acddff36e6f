//! The site map.

use leptos::prelude::*;
use leptos_router::components::{FlatRoutes, Route};
use leptos_router::{ChooseView, StaticSegment};

use super::components::lazy_screen;
use super::hooks::{use_arrival, use_navigation, use_pace};
use super::screens::{
    AddFriend, Archive, ChallengeAnswer, Compare, Devices, GroupWeek, Groups, HowToPlay, JoinGroup, Leaderboard, Modes,
    NotFound, OwnersPage, Play, Replay, Selftest, Settings, Stats, Today, Walls,
};
use crate::links::Page;
use crate::platform::page;

/// Only Today and Play are in the first download.
#[component]
pub fn Screens() -> impl IntoView {
    let path = |page: Page| StaticSegment(page.name());
    view! {
        <FlatRoutes fallback=|| arrived(|| NotFound().into_any())>
            <Route path=path(Page::Today) view=RouteView(|| Today().into_any()) />
            <Route path=path(Page::Play) view=RouteView(|| Play().into_any()) />
            <Route path=path(Page::Modes) view=RouteView(lazy_screen!(Modes)) />
            <Route path=path(Page::Archive) view=RouteView(lazy_screen!(Archive)) />
            <Route path=path(Page::Stats) view=RouteView(lazy_screen!(Stats)) />
            <Route path=path(Page::Leaderboard) view=RouteView(lazy_screen!(Leaderboard)) />
            <Route path=path(Page::Friend) view=RouteView(lazy_screen!(AddFriend)) />
            <Route path=path(Page::Groups) view=RouteView(lazy_screen!(Groups)) />
            <Route path=path(Page::Group) view=RouteView(lazy_screen!(GroupWeek)) />
            <Route path=path(Page::Walls) view=RouteView(lazy_screen!(Walls)) />
            <Route path=path(Page::Join) view=RouteView(lazy_screen!(JoinGroup, in invite)) />
            <Route path=path(Page::Compare) view=RouteView(lazy_screen!(Compare)) />
            <Route path=path(Page::Answer) view=RouteView(lazy_screen!(ChallengeAnswer)) />
            <Route path=path(Page::Devices) view=RouteView(lazy_screen!(Devices)) />
            <Route path=path(Page::Replay) view=RouteView(lazy_screen!(Replay)) />
            <Route path=path(Page::How) view=RouteView(lazy_screen!(HowToPlay)) />
            <Route path=path(Page::Settings) view=RouteView(lazy_screen!(Settings)) />
            <Route path=path(Page::Selftest) view=RouteView(lazy_screen!(Selftest)) />
            <Route path=path(Page::Owner) view=RouteView(lazy_screen!(OwnersPage)) />
        </FlatRoutes>
    }
}

/// A screen that cross-fades in. The router's own transition would do so for a game too, and hold its input back.
#[derive(Clone, Copy)]
struct RouteView(fn() -> AnyView);

impl ChooseView for RouteView {
    async fn choose(self) -> AnyView {
        let is_at_once = use_pace().is_still.get_untracked() || use_navigation().page() == Some(Page::Play);
        if !is_at_once && use_arrival().heading.get_untracked().is_some() {
            page::cross_fade().await;
        }
        arrived(self.0)
    }

    async fn preload(&self) {}
}

/// A closure, so that nothing happens for a route that the router drops before it is drawn.
fn arrived(screen: fn() -> AnyView) -> AnyView {
    let draw = move || {
        untrack(|| {
            use_arrival().follow_route();
            screen()
        })
    };
    draw.into_any()
}
