use leptos::prelude::*;
use leptos::task::spawn_local;
use leptos_router::components::Router;

use super::background::{CatchUp, DictionaryLoader, Importer, JobRunner};
use super::components::{ConfirmDialog, Questions};
use super::feedback::{Announcer, LastWord, LiveRegion, Sounds};
use super::hooks::{Arrival, Navigation, Pace, intercept_history};
use super::routes::Screens;
use super::shell::{
    Menu, Notices, SkipLink, follow_appearance, follow_days, follow_storage, keep_caught_up, new_store,
    stop_repeated_presses,
};
use crate::engine::Language;
use crate::locale::interface;
use crate::platform::page;
use crate::ui::background::{load_catalogue, load_word_list};

pub fn start() {
    std::panic::set_hook(Box::new(|panic| {
        // The page's own script puts up a readable note, since nothing of ours can be trusted to run now.
        let _ = gloo_utils::document_element().set_attribute("data-crashed", "");
        leptos::logging::error!("{panic}");
    }));
    // The page's own script has chosen the language, and has begun to fetch its catalogue.
    let root = gloo_utils::document_element();
    match root.get_attribute("lang").and_then(|code| code.parse::<Language>().ok()).unwrap_or_default() {
        Language::English => mount(Language::English),
        wanted => wasm_bindgen_futures::spawn_local(async move {
            if !load_catalogue(wanted).await {
                let _ = root.set_attribute("lang", Language::English.code());
            }
            mount(wanted);
        }),
    }
}

fn mount(wanted: Language) {
    mount_to_body(move || {
        let history_moved = intercept_history();
        view! { <Router base=page::base_path()><App history_moved wanted /></Router> }
    });
    if let Some(stand_in) = document().get_element_by_id("shell") {
        stand_in.remove();
    }
}

#[component]
fn App(history_moved: Trigger, wanted: Language) -> impl IntoView {
    let store = new_store();
    store.follow_interface(wanted);
    let catch_up = CatchUp::new(store);
    let pace = Pace::new(store.settings);
    let arrival = Arrival::new();
    provide_context(store);
    provide_context(catch_up);
    provide_context(DictionaryLoader::new(store));
    provide_context(Importer(JobRunner::new()));
    provide_context(pace);
    provide_context(arrival);
    provide_context(Navigation::new(arrival, pace, history_moved));
    provide_context(Announcer::new());
    provide_context(LastWord::new());
    provide_context(Sounds::new(store));
    provide_context(Questions::new());
    follow_storage(store);
    follow_days(store);
    follow_appearance(store, pace);
    stop_repeated_presses();
    let is_ready = Memo::new(move |_| arrival.has_heading());
    Effect::new(move || {
        if is_ready.get() {
            page::dispatch("wordkiln:ready");
        }
    });
    // Before a game asks for it, and so that it is there offline.
    Effect::new(move || {
        let words = store.words.get();
        spawn_local(async move { _ = load_word_list(words).await });
    });
    keep_caught_up(store, catch_up, is_ready);
    // A screen that is returned to may be shorter than it was until its rows have arrived.
    let room_to_scroll = move || match arrival.restored_scroll.get() {
        0.0 => String::new(),
        scroll => format!("calc(100dvh + {}px)", scroll as u32),
    };

    view! {
        <SkipLink />
        <Menu />
        <main id="main" style:min-height=room_to_scroll>
            <Screens />
        </main>
        <Notices is_catalogue_missing={wanted != interface()} />
        <ConfirmDialog />
        <LiveRegion />
    }
}
