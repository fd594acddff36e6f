//! The screens other than Play.

pub mod archive;
mod backup;
pub mod friend;
pub mod how;
pub mod leaderboard;
mod log;
pub mod modes;
pub mod selftest;
pub mod settings;
pub mod stats;

use leptos::prelude::*;

use super::widgets::tiles::{face, picture};
use super::widgets::{block, heading, link, paragraph};
use crate::engine::Day;
use crate::formats::Address;
use crate::platform::page;
use crate::store::calendar;

/// A screen that says one thing, and offers the ways on.
pub fn message_page(title: &str, text: &str, actions: Vec<AnyView>) -> AnyView {
    let tiles = picture("mini-board side-4", "", ["k", "i", "L", "n"].map(face).into());
    block("page message", vec![tiles, heading(1, title), paragraph("", text), block("actions", actions)])
}

pub fn not_found(_: &Address) -> AnyView {
    let ways_on = vec![link("Play", "button primary", "#/play"), link("See all modes", "button", "#/modes")];
    message_page("Nothing on this shelf", "There is no page at this address, but the games are close by.", ways_on)
}

/// The `day` that an address asks for.
fn asked_day(address: &Address) -> Option<Day> {
    Day::from_seed(address.parameter("day")?.parse().ok()?)
}

/// A heading, with links to an earlier and a later day where there was a Daily.
fn paged_heading(title: &str, earlier: Day, later: Day, href: &dyn Fn(Day) -> String) -> AnyView {
    let step =
        |label, day| (Day(1)..=calendar::today()).contains(&day).then(|| link(label, "button small", &href(day)));
    block(
        "panel-head",
        [Some(heading(2, title)), step("Earlier", earlier), step("Later", later)].into_iter().flatten().collect(),
    )
}

fn still_life(asset: &str, size: [&'static str; 2], alt: &'static str) -> AnyView {
    view! { <img class="still-life" src=page::asset(asset) width=size[0] height=size[1] alt=alt loading="lazy" /> }
        .into_any()
}
