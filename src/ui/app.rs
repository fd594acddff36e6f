use leptos::prelude::*;
use leptos_router::components::Router;

use super::components::{ConfirmDialog, Questions};
use super::feedback::{Announcer, LiveRegion, Sounds};
use super::hooks::{Navigation, Pace};
use super::routes::Screens;
use super::shell::{Menu, Notices, SkipLink, follow_appearance, start_syncing, stop_repeated_presses};
use crate::platform::page;
use crate::store::backup::Importer;
use crate::store::{JobRunner, Store};

pub fn start() {
    std::panic::set_hook(Box::new(|panic| {
        // The page's own script puts up a readable note, since nothing of ours can be trusted to run now.
        let _ = gloo_utils::document_element().set_attribute("data-crashed", "");
        leptos::logging::error!("{panic}");
    }));
    mount_to_body(|| view! { <Router base=page::base_path()><App /></Router> });
    if let Some(stand_in) = document().get_element_by_id("shell") {
        stand_in.remove();
    }
}

#[component]
fn App() -> impl IntoView {
    let store = Store::new();
    let pace = Pace::new(store.settings);
    let navigation = Navigation::new(store, pace);
    provide_context(store);
    provide_context(Importer(JobRunner::new()));
    provide_context(pace);
    provide_context(navigation);
    provide_context(Announcer::new());
    provide_context(Sounds::new(store));
    provide_context(Questions::new());
    follow_appearance(store, pace);
    stop_repeated_presses();
    let is_ready = Memo::new(move |_| navigation.has_heading());
    Effect::new(move || {
        if is_ready.get() {
            page::dispatch("wordkiln:ready");
        }
    });
    start_syncing(store, is_ready);
    // A screen that is returned to may be shorter than it was until its rows have arrived.
    let room_to_scroll = move || match navigation.restored_scroll.get() {
        0.0 => String::new(),
        scroll => format!("calc(100dvh + {}px)", scroll as u32),
    };

    view! {
        <SkipLink />
        <Menu />
        <main id="main" style:min-height=room_to_scroll>
            <Screens />
        </main>
        <Notices />
        <ConfirmDialog />
        <LiveRegion />
    }
}
