//! Progress, and failure with a way to try again.

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::button::Button;
use super::text::LiveText;
use crate::engine::Language;
use crate::locale::t;
use crate::store::use_store;
use crate::ui::background::{Download, load_word_list, use_dictionary_loader};

#[component]
pub fn Progress(label: &'static str, #[prop(into)] percent: Signal<u8>) -> impl IntoView {
    view! {
        <div class="progress">
            <p>
                <LiveText text=move || format!("{label}… {}", t!("{percent}%", percent = percent.get())) />
            </p>
            <progress max="100" value=move || percent.get().to_string() aria-label=label />
        </div>
    }
}

#[component]
pub fn RetryNotice(#[prop(into)] reason: String, #[prop(into)] on_retry: Callback<()>) -> impl IntoView {
    view! {
        <div class="failure" role="alert">
            <p>{reason}</p>
            <Button small=true on_press=on_retry>{t!("Retry")}</Button>
        </div>
    }
}

/// Fetches the dictionary, with progress and Retry, and then runs `on_ready`.
#[component]
pub fn WithDictionary(#[prop(into)] on_ready: Callback<()>) -> impl IntoView {
    let (dictionary, loader) = (use_store().dictionary, use_dictionary_loader());
    loader.load();
    Effect::new(move || {
        if dictionary.get().is_some() {
            untrack(|| on_ready.run(()));
        }
    });
    let percent = move || if let Download::Percent(percent) = loader.download() { Some(percent) } else { None };
    view! {
        <Show when=move || percent().is_some()>
            <Progress label=t!("Loading the dictionary") percent=move || percent().unwrap_or(100) />
        </Show>
        <Show when=move || loader.download() == Download::Failed>
            <RetryNotice
                reason=t!("The dictionary could not be loaded. Check your connection.")
                on_retry=move || loader.load()
            />
        </Show>
    }
}

/// The same for Word's list in a language. With the list at hand, it shows nothing.
#[component]
pub fn WithWordList(language: Language, #[prop(into)] on_ready: Callback<()>) -> impl IntoView {
    let is_loaded = RwSignal::new(None);
    let load = move || {
        is_loaded.set(None);
        spawn_local(async move { _ = is_loaded.try_set(Some(load_word_list(language).await)) });
    };
    load();
    Effect::new(move || {
        if is_loaded.get() == Some(true) {
            untrack(|| on_ready.run(()));
        }
    });
    let reason = t!("The words could not be loaded. Check your connection.");
    view! {
        <Show when=move || is_loaded.get() == Some(false)>
            <RetryNotice reason on_retry=load />
        </Show>
    }
}
