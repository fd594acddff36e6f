//! The frames of the screens that scroll.

use leptos::prelude::*;

use super::mini_board::MiniBoard;
use crate::engine::{Kind, text_board};
use crate::platform::page;
use crate::ui::hooks::use_arrival;

/// A screen's one first-level heading, which takes focus when the player arrives.
#[component]
pub fn PageHeading(#[prop(into)] text: String) -> impl IntoView {
    view! { <h1 tabindex="-1" node_ref=use_arrival().heading>{text}</h1> }
}

#[component]
pub fn Page(#[prop(optional)] class: &'static str, heading: &'static str, children: Children) -> impl IntoView {
    view! {
        <div class=format!("page {class}")>
            <PageHeading text=heading />
            {children()}
        </div>
    }
}

/// A screen that says one thing. Its children are the ways on.
#[component]
pub fn MessagePage(#[prop(into)] heading: String, #[prop(into)] text: String, children: Children) -> impl IntoView {
    view! {
        <div class="page message">
            <MiniBoard kind=Kind::Word faces=text_board::faces(Kind::Word, "k i L n") />
            <PageHeading text=heading />
            <p>{text}</p>
            <div class="actions">{children()}</div>
        </div>
    }
}

#[component]
pub fn Panel(#[prop(into)] heading: String, #[prop(optional)] wide: bool, children: Children) -> impl IntoView {
    view! {
        <section class=if wide { "panel wide" } else { "panel" }>
            <h2>{heading}</h2>
            {children()}
        </section>
    }
}

/// A panel that shows only its heading until that is pressed.
#[component]
pub fn FoldedPanel(heading: &'static str, children: Children) -> impl IntoView {
    view! {
        <details class="panel">
            <summary><h2>{heading}</h2></summary>
            <div class="folded">{children()}</div>
        </details>
    }
}

#[component]
pub fn StillLife(asset: &'static str, width: u32, height: u32, alt: &'static str) -> impl IntoView {
    view! { <img class="still-life" loading="lazy" src=page::asset(asset) width=width height=height alt=alt /> }
}
