use leptos::ev::MouseEvent;
use leptos::prelude::*;

use crate::ui::components::{Glyph, Icon, Link};
use crate::ui::hooks::{Tab, use_navigation};

#[component]
pub fn SkipLink() -> impl IntoView {
    let navigation = use_navigation();
    let skip = move |event: MouseEvent| {
        // The fragment names the screen, so it must stay as it is.
        event.prevent_default();
        navigation.focus_heading();
    };
    view! { <a class="skip-link" href="#main" on:click=skip>"Skip to content"</a> }
}

#[component]
pub fn Menu() -> impl IntoView {
    let navigation = use_navigation();
    // Play puts its game's own address in place of this one, so each press there would leave Back one more step.
    let play = move |event: MouseEvent| {
        if navigation.address().route() == "/play" && !(event.ctrl_key() || event.meta_key() || event.shift_key()) {
            event.prevent_default();
            navigation.replace("#/play");
        }
    };
    view! {
        <nav class="menu" aria-label="Main">
            <p class="brand" translate="no">
                <span class="brand-mark" aria-hidden="true">"W"</span>
                "Wordkiln"
            </p>
            <MenuItem tab=Tab::Play href="#/play" glyph=Glyph::Play label="Play" on:click=play />
            <MenuItem tab=Tab::Modes href="#/modes" glyph=Glyph::Modes label="Modes" />
            <MenuItem tab=Tab::Stats href="#/stats" glyph=Glyph::Stats label="Stats" />
            <MenuItem tab=Tab::HowToPlay href="#/how" glyph=Glyph::How label="How to play" />
            <MenuItem tab=Tab::Settings href="#/settings" glyph=Glyph::Settings label="Settings" />
        </nav>
    }
}

#[component]
fn MenuItem(tab: Tab, #[prop(into)] href: Signal<String>, glyph: Glyph, label: &'static str) -> impl IntoView {
    let navigation = use_navigation();
    view! {
        <Link href attr:aria-current=move || (navigation.tab.get() == Some(tab)).then_some("page")>
            <Icon glyph />
            {label}
        </Link>
    }
}
