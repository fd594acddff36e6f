use leptos::prelude::*;

use crate::engine::stack::Stack;
use crate::ui::feedback::narration;

/// Over a spread pile, it says whether everyday words can still clear it.
#[component]
pub fn Lamp(stack: Memo<Stack>) -> impl IntoView {
    let lamp = |is_lit| view! { <p class="lamp" class:is-lit=is_lit prop:textContent=narration::lamp(is_lit) /> };
    view! { <ShowLet some=Memo::new(move |_| stack.read().lamp()) children=lamp /> }
}
