use leptos::ev::MouseEvent;
use leptos::prelude::*;

use crate::links::Screen;
use crate::locale::t;
use crate::ui::components::{Glyph, Icon, Link};
use crate::ui::hooks::{Tab, use_arrival};

#[component]
pub fn SkipLink() -> impl IntoView {
    let arrival = use_arrival();
    let skip = move |event: MouseEvent| {
        // The fragment may be part of the address, so it must stay as it is.
        event.prevent_default();
        arrival.focus_heading();
    };
    view! { <a class="skip-link" href="#main" on:click=skip>{t!("Skip to content")}</a> }
}

#[component]
pub fn Menu() -> impl IntoView {
    view! {
        <nav class="menu" aria-label=t!("Main")>
            <p class="brand" translate="no">
                <span class="brand-mark" aria-hidden="true">"W"</span>
                "Wordkiln"
            </p>
            <MenuItem tab=Tab::Play to=Screen::TODAY glyph=Glyph::Play label=t!("the menu’s first tab" => "Play") />
            <MenuItem tab=Tab::Modes to=Screen::Modes glyph=Glyph::Modes label=t!("Modes") />
            <MenuItem tab=Tab::Stats to=Screen::Stats glyph=Glyph::Stats label=t!("short, for the menu" => "Stats") />
            <MenuItem tab=Tab::HowToPlay to=Screen::How glyph=Glyph::How label=t!("short, for the menu" => "How to play") />
            <MenuItem tab=Tab::Settings to=Screen::Settings glyph=Glyph::Settings label=t!("Settings") />
        </nav>
    }
}

#[component]
fn MenuItem(tab: Tab, to: Screen, glyph: Glyph, label: &'static str) -> impl IntoView {
    let current = use_arrival().tab;
    view! {
        <Link to is_in_menu=true class:is-current=move || current.get() == Some(tab)>
            <Icon glyph />
            {label}
        </Link>
    }
}
