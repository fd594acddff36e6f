//! Progress, and failure with a way to try again.

use leptos::prelude::*;

use super::{block, button, live, nothing, paragraph};
use crate::store::words::{self, Download};
use crate::ui::scope::watch;

/// Fetches the dictionary, with progress and Retry, and then runs `ready`.
pub fn with_dictionary(ready: impl Fn() + 'static) -> AnyView {
    words::want_dictionary();
    watch(move || {
        if words::dictionary().is_some() {
            untrack(&ready);
        }
    });
    live(|| match words::download() {
        Download::Percent(percent) => progress("Loading the dictionary", percent),
        Download::Failed => {
            failure("The dictionary could not be loaded. Check your connection.", words::want_dictionary)
        }
        _ => nothing(),
    })
}

pub fn progress(label: &'static str, percent: usize) -> AnyView {
    let bar = view! { <progress max="100" value=percent.to_string() aria-label=label /> };
    block("progress", vec![paragraph("", &format!("{label}… {percent}%")), bar.into_any()])
}

pub fn failure(message: &str, retry: impl Fn() + 'static) -> AnyView {
    view! { <div class="failure" role="alert">{paragraph("", message)}{button("Retry", "small", retry)}</div> }
        .into_any()
}
