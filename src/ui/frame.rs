//! What surrounds every screen: the menu, notices, dialogs and the announcer.

use leptos::prelude::*;

use super::feedback::announce;
use super::router::{self, SCREENS};
use super::scope::{on_window, watch};
use super::widgets::{Pane, button, dialog, icon};
use crate::platform::{elements, page};
use crate::store::{table, vault};

pub fn frame() -> AnyView {
    let skip = |event: web_sys::MouseEvent| {
        // The fragment belongs to the router.
        event.prevent_default();
        elements::focus("main h1");
    };
    view! {
        <a class="skip-link" href="#main" on:click=skip>"Skip to content"</a>
        {menu()}
        <main id="main">{router::outlet()}</main>
        {notices()}
        {dialog::host()}
        {announce::region()}
    }
    .into_any()
}

fn menu() -> AnyView {
    let item = |screen: &'static router::Screen| {
        let current = move || (router::current().tab == screen.path).then_some("page");
        view! { <a href=format!("#/{}", screen.path) aria-current=current>{icon(screen.path)}{screen.title}</a> }
            .into_any()
    };
    let items: Vec<_> = SCREENS.iter().filter(|screen| screen.path == screen.tab).map(item).collect();
    view! {
        <nav class="menu" aria-label="Main">
            <p class="brand"><span class="brand-mark" aria-hidden="true">"W"</span>"Wordkiln"</p>
            {items}
        </nav>
    }
    .into_any()
}

fn notices() -> AnyView {
    let (reloaded, unsaved, update) = (Pane::new(), Pane::new(), Pane::new());
    if let Some(note) = page::take_reload_note() {
        inform(reloaded, note);
    }
    watch(move || {
        if vault::has_failed() {
            let text =
                "This browser is not letting Wordkiln save. You can play on, but your games last only for this visit.";
            inform(unsaved, text.to_owned());
        }
    });
    on_window("wordkiln:update", move |_| {
        update.show(move || {
            let reload = || {
                table::pause();
                page::dispatch("wordkiln:apply-update");
            };
            let choices =
                vec![button("Reload", "small primary", reload), button("Later", "small", move || update.clear())];
            notice("A new version is ready. Your game will be kept.", choices)
        });
    });
    view! { <div class="notices" role="status">{reloaded.view()}{unsaved.view()}{update.view()}</div> }.into_any()
}

fn inform(pane: Pane, text: String) {
    pane.show(move || notice(&text, vec![button("OK", "small", move || pane.clear())]));
}

fn notice(text: &str, choices: Vec<AnyView>) -> AnyView {
    view! { <div class="notice"><p>{text.to_owned()}</p>{choices}</div> }.into_any()
}
