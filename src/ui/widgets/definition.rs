use leptos::prelude::*;
use leptos::task::spawn_local;

use super::{Pane, block, span};
use crate::store::words;

/// A word's meaning, once it arrives. Until then, or without one, `fallback`.
pub fn definition(word: &str, fallback: impl Fn() -> AnyView + Send + Sync + 'static) -> AnyView {
    fn fetch(word: String, pane: Pane) {
        spawn_local(async move {
            let Some(found) = words::define(&word).await else { return };
            let base = found.base.map(|base| format!(", from {base}")).unwrap_or_default();
            let kind = format!("{}{base} ", found.part_of_speech);
            pane.show(move || block("", vec![span("part-of-speech", &kind), span("", &found.text)]));
        });
    }
    let pane = Pane::new();
    pane.show(fallback);
    fetch(word.to_owned(), pane);
    block("definition", vec![pane.view()])
}
