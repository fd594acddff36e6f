use leptos::prelude::*;

/// Text that changes. It is set as a whole, since a browser that translates the page swaps its text nodes for others,
/// and Leptos would go on writing to the old ones.
#[component]
pub fn LiveText(#[prop(into)] text: Signal<String>) -> impl IntoView {
    view! { <span prop:textContent=Memo::new(move |_| text.get()) /> }
}

/// What came of a press. Screen readers announce it.
#[component]
pub fn Outcome(#[prop(into)] text: Signal<String>) -> impl IntoView {
    view! { <div class="outcome" role="status" prop:textContent=text /> }
}

/// A word that shrinks to fit the nearest container, and never breaks.
#[component]
pub fn FittedWord(#[prop(into)] word: Signal<String>) -> impl IntoView {
    let length = move || word.read().chars().count().max(1).to_string();
    view! { <span class="fitted-word" translate="no" style:--length=length>{word}</span> }
}
